/** In the page: fills the shelf with older copies of its first entry. */
export async function copyEntry(copies) {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open('lifefield'));
  const transaction = database.transaction(['entries', 'saves'], 'readwrite');
  const [entries, saves] = ['entries', 'saves'].map((name) => transaction.objectStore(name));
  const [entry] = await result(entries.getAll());
  const save = await result(saves.get(entry.id));
  for (let i = 1; i <= copies; i++) {
    const id = `copy ${i}`;
    // Each has a picture of its own, as real entries do.
    const thumbnail = entry.thumbnail + '%20'.repeat(i);
    entries.put({
      ...entry,
      id,
      thumbnail,
      name: id,
      revision: id,
      print: id,
      time: entry.time - i * 60_000,
    });
    saves.put(save, id);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
}
