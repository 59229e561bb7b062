name: Die Nebelmark
language: de
about: Eine Musterkampagne mit langen Wörtern.
checks:
  probe:
    name: Fertigkeitsprobe
    inputs:
      wert: { label: Fertigkeitswert, values: 0 to 4 by 0.5, between: { every: 1, die: d6 } }
      erschwernis: { label: Schwierigkeitsgrad, values: 6 to 12 by 2 }
    roll: 2d6 + wert
    outcomes:
      Außergewöhnlicher Erfolg: (erschwernis + 4) or more
      Erfolg: erschwernis or more
      Misserfolg: otherwise
    success: [Außergewöhnlicher Erfolg, Erfolg]
  angriff:
    name: Nahkampfangriff
    inputs:
      bonus: { label: Angriffsbonus, values: 0 to 8 }
      rk: { label: Rüstungsklasse, values: 10 to 18 by 2 }
    rolls:
      wurf: d20
      schaden: if(wurf = 20, 2d8, if(wurf + bonus >= rk, d8, 0))
    outcomes:
      Volltreffer: wurf = 20
      Treffer: wurf + bonus >= rk
      Fehlschlag: otherwise
    success: [Volltreffer, Treffer]
    averages: { Schaden: schaden }
party:
  Musterheldin: { Fertigkeitswert: 2.5, Angriffsbonus: 5 }
  Musterzauberlehrling: { Fertigkeitswert: 1.5, Angriffsbonus: 2 }
figures:
  begegnungen:
    title: Zufallsbegegnungen
    roll: 2d6
    rows:
      - [Wurf, Begegnung, Anzahl]
      - [2-4, Straßenräuberhauptmann, 1]
      - [5-9, Wanderhändlerkarawane, 4]
      - [10-12, Sumpfirrlichter, 7]
    mean: Anzahl
  zustaende:
    title: Zustände
    terms:
      Bewegungsunfähigkeit: Keine Ausweichproben, Geschwindigkeit null.
      Bewusstlosigkeit: Jeder Nahkampfangriff trifft.
