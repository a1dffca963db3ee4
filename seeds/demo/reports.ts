import { PDF_PAGE, renderPdf } from "#actions/common";
import { addReport } from "#actions/reports";
import type { Demo } from "./demo.ts";

const DOCUMENTS = [
  {
    client: "Bramley Logistics",
    by: "partner@demo.test",
    title: "Quarterly security review",
    text: "All laptops were patched within 14 days. Two depot PCs are due for replacement.",
  },
  {
    client: "Dunmore Foods",
    by: "admin@demo.test",
    title: "Scoping call notes",
    text: "The factory network is cut off by a firewall, and stays outside the scope.",
  },
  {
    client: "Fenwick Architects",
    by: "rival-partner@demo.test",
    title: "Firewall rule review",
    text: "One inbound rule was no longer needed, and has been removed.",
  },
];

export async function seedReports(demo: Demo): Promise<void> {
  for (const [index, { client, by, title, text }] of DOCUMENTS.entries()) {
    const bytes = await renderPdf({ title, author: by }, (pdf) => {
      const { left, contentWidth: width } = PDF_PAGE;
      pdf.fontSize(20).text(`${client}: ${title}`, left, left, { width });
      pdf.moveDown().fontSize(11).text(text, { width });
    });
    const details = { title, organisationId: await demo.organisationId(client) };
    await addReport(await demo.as(by, 3 + index * 5), details, { name: `${title}.pdf`, bytes });
  }
}
