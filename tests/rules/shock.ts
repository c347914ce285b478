/** What a shock does, in the order of the rules' table: at once, how it ends, afterwards, and the dice it calls for. */
export function describeShock({ effect, sideRolls }) {
  const { label, penalty, onlyIfCornered, stopsFighting, retry, endsUnconscious, lasts, afterwards, loses } = effect;
  const insanity = sideRolls.find((side) => side.label === 'Insanity')?.roll;
  const parts = [
    penalty && `${penalty}${onlyIfCornered ? ' if trapped' : ''}`,
    stopsFighting && 'not standing',
    retry,
    endsUnconscious && 'or unconscious',
    lasts && `${lasts.time} ${lasts.unit}`,
    afterwards && `then ${afterwards.penalty ?? afterwards.text}`,
    insanity && `insanity ${insanity.notation || insanity.total}`,
    loses && `loses ${loses.dice} ${loses.of}`,
  ];
  return `${label}: ${parts.filter(Boolean).join(', ')}`;
}
