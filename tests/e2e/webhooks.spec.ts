import { createTenant } from "../support/tenants.ts";
import { startReceiver } from "../support/webhooks.ts";
import { button, confirm, expect, expectAccessible, fill, row, test } from "./fixtures.ts";

test("a partner adds an endpoint, and watches a test arrive", async ({ browserOf }) => {
  const receiver = await startReceiver(204);
  try {
    const { partnerAdmin } = await createTenant();
    const page = await browserOf(partnerAdmin, "/settings/webhooks");
    await button(page, "Add endpoint").click();
    await fill(page, { Name: "Service desk", Address: receiver.url });
    await confirm(page, "Add endpoint");
    await expect(page.getByText(/^whsec_/)).toBeVisible();

    await button(page, "Send a test to Service desk").click();
    const details = page.getByRole("dialog", { name: "Delivery" });
    await expect(details).toContainText("Delivered");
    await expect(details).toContainText(String(receiver.received[0]?.headers["webhook-id"]));
    await details.getByRole("button", { name: "Close" }).click();
    await expect(row(page, /Test/)).toContainText("204");
    await expectAccessible(page);
  } finally {
    await receiver.close();
  }
});
