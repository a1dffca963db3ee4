/* global document, window */
document.querySelector("[data-press-on-load]")?.click();

const password = document.querySelector("#password");
const reveal = document.querySelector("#reveal");

function setRevealed(isRevealed) {
  password.type = isRevealed ? "text" : "password";
  reveal.textContent = isRevealed ? "Hide" : "Show";
}

if (password) {
  const submit = password.form.querySelector("[type=submit]");
  reveal.hidden = false;
  reveal.addEventListener("click", () => setRevealed(password.type === "password"));
  password.form.addEventListener("submit", () => {
    // Browsers remember what was typed in a text field, and a second press would find the page used.
    setRevealed(false);
    submit.disabled = true;
  });
  window.addEventListener("pageshow", () => (submit.disabled = false));
}
