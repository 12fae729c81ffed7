/** Looks again every millisecond, and gives the first truthy result. */
export async function eventually(look) {
  for (;;) {
    const found = await look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
}
