/** Where a user blocks cookies, even naming either of these throws. */
type Area = "localStorage" | "sessionStorage";

export function stored(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Null removes the entry. Returns whether the browser allowed it, and had room. */
export function store(area: Area, key: string, value: string | null): boolean {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
