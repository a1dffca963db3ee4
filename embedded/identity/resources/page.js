/* global document, window */
document.querySelector("[data-press-on-load]")?.click();

const password = document.querySelector("#password");
const reveal = document.querySelector("#reveal");

function setRevealed(isRevealed) {
  password.type = isRevealed ? "text" : "password";
  reveal.textContent = isRevealed ? "Hide" : "Show";
}

if (password) {
  reveal.hidden = false;
  reveal.addEventListener("click", () => setRevealed(password.type === "password"));
  // Browsers remember what was typed in a text field.
  password.form.addEventListener("submit", () => setRevealed(false));
}

const submit = document.querySelector("[type=submit]");

if (submit) {
  // A second press would find the page used.
  submit.form.addEventListener("submit", () => (submit.disabled = true));
  window.addEventListener("pageshow", () => (submit.disabled = false));
}
