// WebKit tells a worker of no violation. So it also asks for a `data:` address, which nothing but the policy can refuse.
self.onmessage = async ({ data: address }) => {
  const attempts = await Promise.allSettled([address, "data:,"].map((each) => fetch(each, { mode: "no-cors" })));
  postMessage(attempts.every(({ status }) => status === "rejected"));
};
