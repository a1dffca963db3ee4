import { checkDetails, type Details } from "../entries.ts";
import { textAt, textsAt, type XmlElement } from "../input/element.ts";
import { writtenDay } from "../values/dates.ts";
import { cvesIn, cvss3VectorIn, cweOf, linksIn, scoreOf } from "../values/identifiers.ts";
import { copyOf } from "../values/text.ts";
import { pluginSolution } from "./nessus-plugin.ts";

/** Every element that `readPlugin` reads. */
const PLUGIN_FIELDS = new Set([
  ...["plugin_name", "cve", "cwe", "cvss3_base_score", "cvss3_vector", "patch_publication_date"],
  ...["description", "synopsis", "solution", "see_also", "cvssv3", "xref"],
]);

const MAX_CHARACTERS = 8_000_000;

/** Roughly what a plugin takes in memory besides its text. */
const PLUGIN_WEIGHT = 500;

function readPlugin(item: XmlElement): Details {
  const { pluginID, pluginName, pluginFamily } = item.attributes;
  const { solution, lacksFix } = pluginSolution(textAt(item, "solution"));
  return checkDetails({
    checkId: pluginID,
    title: pluginName || textAt(item, "plugin_name"),
    category: pluginFamily,
    cves: cvesIn(textsAt(item, "cve").join()),
    cwe: cweOf(textAt(item, "cwe") ?? textsAt(item, "xref").join()),
    cvss3Score: scoreOf(textAt(item, "cvss3_base_score") ?? textAt(item, "cvssv3")),
    cvss3Vector: cvss3VectorIn(textAt(item, "cvss3_vector")),
    fixReleasedOn: writtenDay(textAt(item, "patch_publication_date")),
    lacksFix,
    description: textAt(item, "description"),
    impact: textAt(item, "synopsis"),
    solution,
    references: linksIn(textsAt(item, "see_also").join(" ")),
  });
}

/** A report repeats a plugin's text for every host, and comparing it is quicker than reading it. */
export class PluginCache {
  private readonly plugins = new Map<string, { texts: string[]; details: Details }>();
  private characters = 0;

  detailsOf(item: XmlElement): Details {
    const { pluginID = "", pluginName = "", pluginFamily = "" } = item.attributes;
    const texts = [pluginName, pluginFamily];
    for (const { name, text } of item.children) if (PLUGIN_FIELDS.has(name)) texts.push(name, text);
    const known = this.plugins.get(pluginID);
    const isSame =
      known?.texts.length === texts.length &&
      known.texts.every((text, index) => text === texts[index]);
    if (isSame) return known.details;

    const details = readPlugin(item);
    if (!known && this.characters < MAX_CHARACTERS) {
      this.plugins.set(copyOf(pluginID), { texts: texts.map(copyOf), details });
      this.characters += texts.reduce(
        (sum, text) => sum + text.length,
        PLUGIN_WEIGHT + pluginID.length,
      );
    }
    return details;
  }
}
