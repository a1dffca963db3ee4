import { type Page, chromium } from "playwright";
import { expect } from "vitest";
import { chromiumLaunchOptions } from "../../../cli/chromium.ts";
import { type Assessment, assessmentAt } from "../../support/assessments.ts";
import { product } from "../../support/product.ts";
import { withSignIn } from "../../support/tenants.ts";
import { PATIENCE_MS, eventually } from "./patience.ts";

export const ASSESSMENT_PATH = "/application/cyber-compliance/cyba-assess";
const QUESTION = "A7.1";

/** A customer who has a question open in Chromium, and touches nothing but its answer. */
export class OpenPage {
  readonly page: Page;
  readonly assessment: Assessment;
  private readonly mishaps: string[] = [];

  private constructor(page: Page, assessment: Assessment) {
    this.page = page;
    this.assessment = assessment;
    page.on("pageerror", (error) => this.mishaps.push(error.message));
    page.on("load", () => this.mishaps.push(`It loaded ${page.url()}`));
  }

  static async open(): Promise<OpenPage> {
    const assessment = await assessmentAt("started");
    const { email, password } = await withSignIn(assessment.tenant.customer);
    const browser = await chromium.launch(await chromiumLaunchOptions());
    const page = await browser.newPage({ baseURL: product().url });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(`${ASSESSMENT_PATH}/user-access/${QUESTION}`);
    await page.getByRole("button", { name: "Sign in to the product" }).click();
    await page.getByLabel("Email").fill(email);
    await page.getByLabel("Password", { exact: true }).fill(password);
    await page.getByRole("button", { name: "Sign in", exact: true }).click();
    await page.getByRole("textbox", { name: QUESTION }).waitFor();
    return new OpenPage(page, assessment);
  }

  type(text: string): Promise<void> {
    return this.box.fill(text);
  }

  expectSaveState(words: RegExp): Promise<void> {
    return this.page.getByRole("status", { name: "Save state" }).getByText(words).waitFor();
  }

  /** It saves what was typed, and then shows a change from elsewhere, without a reload. */
  async expectToRecover(typed: string): Promise<void> {
    await eventually(async () => {
      expect((await this.assessment.answerRow(QUESTION)).answer).toEqual({ text: typed });
    });
    await this.expectSaveState(/^Saved \d/);
    const text = `A reply to: ${typed}`;
    await this.assessment.answer({ [QUESTION]: { text } }, this.assessment.tenant.partnerAdmin);
    await eventually(async () => expect(await this.box.inputValue()).toBe(text));
    await this.page.getByText("Reconnecting").waitFor({ state: "hidden" });
    expect(this.mishaps).toEqual([]);
  }

  async close(): Promise<void> {
    await this.page.context().browser()?.close();
  }

  private get box() {
    return this.page.getByRole("textbox", { name: QUESTION });
  }
}
