console.log('Nothing to clean up.')
