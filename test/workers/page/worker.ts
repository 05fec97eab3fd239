// The inference worker, with its use of WebGPU laid open to the test.
import "../../../src/workers/inference.ts";

const watched = { devices: [], submissions: 0, losesAfter: Number.POSITIVE_INFINITY };
Object.assign(self, { watched });

if (self.GPUAdapter) {
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (...options) {
    watched.devices.push(await requestDevice.apply(this, options));
    return watched.devices.at(-1);
  };
  const { submit } = GPUQueue.prototype;
  GPUQueue.prototype.submit = function (commands) {
    if (++watched.submissions > watched.losesAfter) for (const device of watched.devices) device.destroy();
    return submit.call(this, commands);
  };
}
