// Serves the built site under a path of its own, and drives it in the Chromium on PATH or in $CHROMIUM.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../tools/serve.js";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const read = (path) => readFileSync(root + path, "utf8");
export const onPath = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
export const host = () => serve(`${root}build/web`, 0, "/some/folder/");

export const CHROMIUM_OPTIONS = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  // A driver would otherwise keep a sandboxed frame in the page's own process, as no user's browser does.
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--enable-features=IsolateSandboxedIframes",
    "--site-per-process",
  ],
};

export const launch = () => chromium.launch(CHROMIUM_OPTIONS);

/** A visitor with nothing stored. `leave` fails if anything was logged, or asked of another host. */
export async function visit(browser, url, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(180000);
  const trouble = [];
  const requests = [];
  context.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  context.on("weberror", (error) => trouble.push(String(error.error())));
  context.on("request", (request) => requests.push(request.url()));

  const open = async (fragment) => {
    await page.evaluate(() => document.querySelector("main")?.setAttribute("data-old", ""));
    const address = url + fragment;
    if (page.url() === address)
      await page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange")));
    else await page.goto(address);
    await page.waitForSelector("main:not([data-old]) h1");
  };

  /** As from a file of this name, dropped on the last editor or on the one at `place`. */
  const drop = async (name, source, place = -1) => {
    const editor = page.locator(".cm-content").nth(place);
    await editor.evaluate(
      async (element, file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.source], file.name));
        const select = element.closest(".editor").querySelector("select");
        select.value = "";
        element.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
        while (!select.value) await new Promise((resolve) => setTimeout(resolve, 10));
      },
      { name, source },
    );
  };

  const result = async () => {
    await page.waitForSelector("#result[aria-busy=false] .verdict");
    return page.evaluate(() => {
      const panel = document.getElementById("result");
      const badge = panel.querySelector(".verdict b").textContent;
      return {
        verdict: badge === "?" ? panel.querySelector(".verdict").textContent.slice(2) : badge,
        input: panel.querySelector("pre.copy")?.textContent,
        text: panel.textContent,
      };
    });
  };

  const press = (name) => page.getByRole("button", { name, exact: true }).click();

  const judge = async (problem, name, source, effort = "") => {
    await open(`#/${problem}`);
    await drop(name, source);
    await page.locator(".controls select").selectOption(effort);
    await press(options.locale === "ko-KR" ? "채점" : "Judge");
    return result();
  };

  const leave = async () => {
    await context.close();
    assert.deepEqual(trouble, []);
    assert.deepEqual(
      requests.filter((each) => !each.startsWith(url) && !/^(blob|data):/.test(each)),
      [],
    );
  };

  return { context, page, trouble, requests, open, drop, press, result, judge, leave };
}

/** One visitor for all the tests of a file, who leaves after the last. */
export async function visitThroughout() {
  const { url, server } = await host();
  const browser = await launch();
  const visitor = await visit(browser, url);
  after(async () => {
    try {
      await visitor.leave();
    } finally {
      await browser.close();
      server.close();
    }
  });
  return { visitor, url, server };
}
