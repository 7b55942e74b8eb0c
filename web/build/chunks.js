// Which modules share a file. Left alone, the bundler makes some 300, and each is a request.

const FOLDER = /\/web\/src\/([\w-]+)\//;

export const chunks = {
  groups: [
    { name: 'start', tags: ['$initial'], priority: 2 },
    // With all that they import, so that the first deal waits for nothing else.
    { name: 'match', test: /[\\/](Match|DeviceMatch)Screen\.svelte$/, priority: 1 },
    // The layers keep these free of cycles.
    {
      name: (id) => id.replaceAll('\\', '/').match(FOLDER)?.[1] ?? null,
      includeDependenciesRecursively: false,
    },
  ],
};
