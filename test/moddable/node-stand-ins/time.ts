/** `ticks` is a signed 32-bit count of milliseconds. The timers' stand-in moves it on. */
export default { ticks: 0 };
