export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (element === null) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

/** Shows a message above the console until it is clicked or replaced. An empty one clears it. */
export function tell(message: string): void {
  byId("message").textContent = message;
}

export function download(name: string, url: string): void {
  Object.assign(document.createElement("a"), { download: name, href: url }).click();
}
