// screenshots.mjs FOLDER: every screen, on a phone and a laptop, in both themes.
import { launch, LAPTOP, PHONE, withPage } from "./browser.mjs";
import { tour } from "./tour.mjs";

const browser = await launch();
for (const [name, device] of Object.entries({ phone: PHONE, laptop: LAPTOP }))
  for (const colorScheme of ["light", "dark"])
    await withPage(browser, { ...device, colorScheme }, (page) =>
      tour(page, (screen) =>
        page.screenshot({ path: `${process.argv[2]}/${name}-${colorScheme}-${screen}.png` }),
      ),
    );
await browser.close();
