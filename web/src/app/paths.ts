/** The parameters of a path that fits a pattern such as `/t/:code`, with those of its query. */
export function matchPath(pattern: string, address: string): Record<string, string> | null {
  const [path, query] = address.split("?");
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`).exec(path);
  return found && { ...Object.fromEntries(new URLSearchParams(query)), ...found.groups };
}
