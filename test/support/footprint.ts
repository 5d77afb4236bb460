/** What a page holds once garbage has been collected: bytes of heap and arrays, DOM nodes and listeners. */
export async function footprint(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { heap: usedSize + backingStorageSize, nodes, listeners: jsEventListeners };
}

/** How many entities there are in all the bitecs worlds that a page still holds. */
export async function entityCount(page) {
  const session = await page.context().newCDPSession(page);
  const { result: prototype } = await session.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: prototype.objectId });
  const functionDeclaration = `function () {
    return this.reduce((sum, each) => sum + (Object.hasOwn(each, 'aliveCount') ? each.aliveCount : 0), 0);
  }`;
  const { result } = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration,
  });
  await session.detach();
  return result.value;
}
