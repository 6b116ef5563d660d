/** The HTML transcript's whole style. It needs no font, picture or script from anywhere. */
export const BOOK_STYLE = `
:root { color-scheme: light dark; --paper: #f8f2e3; --ink: #2b2118; --soft: #65553f; --accent: #96301c; --rule: #d6c7a5; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #1c1813; --ink: #ece1c9; --soft: #b4a488; --accent: #eb9a6e; --rule: #40372a; }
}
body { background: var(--paper); color: var(--ink); margin: 0; overflow-wrap: break-word;
  font: 1.15rem/1.6 Alegreya, "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif; }
main { max-width: 36em; margin: auto; padding: 0 1.2rem 5rem; }
h1, h2, h3 { text-align: center; font-weight: 400; line-height: 1.2; break-after: avoid; }
h1 { font-size: 2.6em; margin: 1.8em 0 0; padding-bottom: 0.6em; border-bottom: 3px double var(--rule); }
h2 { color: var(--accent); font-size: 1.6em; font-variant: small-caps; letter-spacing: 0.05em; margin: 2em 0 0; }
h3 { color: var(--soft); font-size: 0.9em; font-style: italic; margin: 1.4em 0; }
p { margin: 0.7em 0; }
a { color: var(--accent); }
article > p:first-child > strong:first-child { color: var(--accent); font-variant: small-caps; }
blockquote { margin: 0.8em 1.5em; font-style: italic; }
pre { white-space: pre-wrap; }
hr { width: 30%; margin: 1.5em auto; border: 0; border-top: 1px solid var(--rule); }
small, .card, .ooc { color: var(--soft); }
span.ooc::before { content: "(("; }
span.ooc::after { content: "))"; }
.card { margin: 0.8em 0 0.8em 1.5em; padding-left: 0.9em; border-left: 2px solid var(--rule); font-size: 0.86em; break-inside: avoid; }
.sealed, .spoiler { text-decoration: underline dotted var(--soft); text-underline-offset: 0.25em; }
@media print { body { background: none; font-size: 11pt; } h2 ~ h2 { break-before: page; } }
`;
