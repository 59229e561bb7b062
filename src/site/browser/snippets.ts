for (const snippet of document.querySelectorAll(".snippet")) {
  const [field, button] = [snippet.querySelector("textarea"), snippet.querySelector("button")];
  if (!field || !button) continue;
  // With no public address configured, the one that this page came from is the best guess.
  const relative = snippet.closest("details")?.dataset.relative;
  if (relative) field.value = field.value.replace(relative, location.origin + relative);
  button.hidden = false;
  button.addEventListener("click", async () => {
    field.select();
    const copied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    button.textContent = copied ? "Copied" : "Selected: now copy it";
  });
}
