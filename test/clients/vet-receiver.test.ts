import { expect, test } from "bun:test";
import { hasPublicName, knownAddresses, mayConnect } from "../../src/clients/vet-receiver.ts";

// These are pure functions: nothing here is looked up or dialled.
const HTTPS = new URL("https://receiver.example/");
const HTTP = new URL("http://receiver.example/");

test.each(["93.184.215.14", "2606:2800:21f:cb07:6820:80da:af6b:8b2c", "::ffff:93.184.215.14"])(
  "the public address %s takes https only",
  (address) => {
    expect(mayConnect(HTTPS, address, [])).toBe(true);
    expect(mayConnect(HTTP, address, ["10.0.0.0/8"])).toBe(false);
  },
);

test.each([
  ...["0.0.0.0", "127.0.0.1", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.169.254", "100.64.0.1", "192.0.0.8"],
  ...["198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
  ...["::", "::1", "fe80::1", "fe80::1%eth0", "fd00:ec2::254", "fec0::1", "ff02::1", "2001:db8::1"],
  ...["::ffff:127.0.0.1", "::ffff:a9fe:a9fe", "::7f00:1", "64:ff9b::a00:1", "2002:a00:1::", "2001:0:a00:1::"],
])("%s is not public", (address) => {
  expect(mayConnect(HTTPS, address, [])).toBe(false);
});

test("an allowed range takes plain http too, and opens nothing beside it", () => {
  const allowed = ["10.1.0.0/16", "fd00::/64"];
  for (const address of ["10.1.2.3", "::ffff:10.1.2.3", "fd00::5"])
    expect(mayConnect(HTTP, address, allowed)).toBe(true);
  for (const address of ["10.2.0.1", "fd00:1::5", "127.0.0.1"]) expect(mayConnect(HTTPS, address, allowed)).toBe(false);
});

test.each([
  ["https://2130706433/", ["127.0.0.1"]],
  ["https://0x7f.1/", ["127.0.0.1"]],
  ["https://0177.0.0.1./", ["127.0.0.1"]],
  ["https://①②⑦.0.0.1/", ["127.0.0.1"]],
  ["https://[::ffff:127.0.0.1]/", ["::ffff:7f00:1"]],
  ["https://LOCALHOST./", ["127.0.0.1", "::1"]],
  ["https://app.localhost/", ["127.0.0.1", "::1"]],
  ["https://hooks.example.com/", []],
  ["https://receiver.invalid/", []],
  ["https://notexample.com/", undefined],
])("%s is known to be %j without DNS", (url, addresses) => {
  expect(knownAddresses(new URL(url))).toEqual(addresses);
});

test.each([
  ["https://hooks.example.com/", true],
  ["http://hooks.example.com/", false],
  ["https://93.184.215.14/", false],
  ["https://localhost/", false],
  ["https://intranet/", false],
  ["https://db.internal./", false],
  ["https://printer.local/", false],
])("%s has a public name: %p", (url, expected) => {
  expect(hasPublicName(new URL(url))).toBe(expected);
});
