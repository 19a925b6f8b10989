const fetched = new Map<string, Promise<string>>();

/** A description file, fetched once for all the figures that name it. A failure is forgotten, so that it can be tried again. */
export function fetchDescription(address: string): Promise<string> {
  const text = fetched.get(address) ?? fetch(address).then(textOf);
  fetched.set(address, text);
  text.catch(() => fetched.delete(address));
  return text;
}

function textOf(response: Response): Promise<string> {
  if (!response.ok) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);
  return response.text();
}
