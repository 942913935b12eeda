// Node.js takes the loader for its own executable, and programs start further copies of Node.js through this path.
process.execPath = '/refail/guest/portable/node'
process.argv[0] = process.execPath
