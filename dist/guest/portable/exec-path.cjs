// Node.js mistakes the loader for its own executable. Programs start more Node.js processes through this path.
process.execPath = '/refail/guest/portable/node'
process.argv[0] = process.execPath
