type SiteData = import("../export/manifest.ts").SiteData;

declare namespace App {
  interface Locals extends SiteData {
    thrown?: unknown;
  }
}
