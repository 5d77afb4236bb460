import AxeBuilder from '@axe-core/playwright';

/** What axe finds wrong with a page. */
export async function violations(page) {
  const results = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
