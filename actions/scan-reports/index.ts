export {
  type DetectionPage,
  nextIdMinOf,
  qualysElements,
  QualysErrorReply,
  readDetections,
  readKnowledgeBase,
} from "./formats/qualys-api.ts";
export { type QualysCheck, withKnowledge } from "./formats/qualys-result.ts";
export type { Bytes } from "./input/decode.ts";
export { child, children, textAt, textsAt, type XmlElement } from "./input/element.ts";
export { xmlElements, type XmlSelection } from "./input/xml.ts";
export { openReport, type Report, type ReportSummary, summariseReport } from "./open-report.ts";
export { hostOf } from "./values/address.ts";
export { instantOf } from "./values/dates.ts";
export { cleanLine, cleanText } from "./values/text.ts";
