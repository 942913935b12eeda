exports.Client = class Client {
  constructor() {
    throw new Error('refail cannot reach a Docker engine over SSH. Forward its socket and set DOCKER_HOST to that.')
  }
}
