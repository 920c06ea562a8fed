import { expect, it } from 'vitest';
import { addressesOf } from './addresses.ts';

const adapter = (address, family = 'IPv4', internal = false) => [{ address, family, internal }];
const INTERFACES = {
  lo: adapter('127.0.0.1', 'IPv4', true),
  docker0: adapter('172.17.0.1'),
  vboxnet0: adapter('192.168.56.1'),
  eth0: adapter('169.254.3.4'),
  eth1: adapter('10.0.0.8'),
  wlan0: [...adapter('fe80::1', 'IPv6'), ...adapter('192.168.1.20')],
};

it.each(['0.0.0.0', '::'])('on %s puts the home network before virtual ones', (address) => {
  expect(addressesOf({ address, port: 80 }, INTERFACES)).toEqual({
    url: 'http://127.0.0.1:80',
    networkUrls: ['192.168.1.20', '10.0.0.8', '192.168.56.1', '172.17.0.1'].map(
      (host) => `http://${host}:80`,
    ),
    loopbackOnly: false,
  });
});

it.each([
  ['127.0.0.1', 'http://127.0.0.1:80', true],
  ['::1', 'http://[::1]:80', true],
  ['10.0.0.8', 'http://10.0.0.8:80', false],
])('on %s offers that address alone', (address, url, loopbackOnly) => {
  const networkUrls = loopbackOnly ? [] : [url];
  expect(addressesOf({ address, port: 80 }, INTERFACES)).toEqual({
    url,
    networkUrls,
    loopbackOnly,
  });
});
