// The audio filters. Each takes a node, and gives the node at which the filtered sound comes out.

type Filter = (input: AudioNode) => AudioNode;

function band(
  input: AudioNode,
  type: BiquadFilterType,
  frequency: number,
): AudioNode {
  return input.connect(
    new BiquadFilterNode(input.context, { type, frequency }),
  );
}

function echo(input: AudioNode): AudioNode {
  const { context } = input;
  const output = input.connect(new GainNode(context, { gain: 0.8 }));
  const delay = input.connect(new DelayNode(context, { delayTime: 0.28 }));
  const repeat = band(delay, "lowpass", 3000).connect(
    new GainNode(context, { gain: 0.4 }),
  );
  repeat.connect(delay);
  repeat.connect(output);
  return output;
}

export const FILTERS: Record<string, Filter> = {
  muffled: (input) => band(input, "lowpass", 500),
  radio: (input) => band(band(input, "highpass", 700), "lowpass", 2800),
  echo,
};
