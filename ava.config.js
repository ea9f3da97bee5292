export default {
  files: ["test/**/*.test.ts"],
  extensions: { ts: "module" },
  nodeArguments: ["--import=./test/support/register.js"],
  workerThreads: false,
  timeout: "3m",
};
