// Files into the page and out of it.

import { post } from "./api.js";
import { el, labelled, showTrouble } from "./dom.js";

export async function base64Of(file) {
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  return address.split(",")[1] ?? "";
}

/** The server decodes it, so that the page reads the same encodings as the command line. */
const textOf = async (file) => (await post("page/decode", { name: file.name, base64: await base64Of(file) })).text;

export function filePicker(label, take) {
  async function onchange() {
    const [file] = input.files;
    try {
      if (file) await take(await textOf(file), file.name);
    } catch (error) {
      showTrouble(error);
    }
    input.value = "";
  }
  const input = el("input", { type: "file", onchange });
  return labelled(label, input);
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
