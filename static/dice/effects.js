// Sound and vibration, for a phone that switches them on, and keeping the screen awake.
(() => {
  const CLICKS_AT = [0, 0.07, 0.16, 0.22, 0.33, 0.46, 0.55]; // seconds
  const sound = document.getElementById("sound");
  const vibration = document.getElementById("vibration");
  let audio = null;

  // A die on wood is a short burst of noise with one strong pitch.
  function rattle() {
    const noise = audio.createBuffer(1, audio.sampleRate / 25, audio.sampleRate);
    const samples = noise.getChannelData(0);
    samples.forEach((_, at) => (samples[at] = (Math.random() * 2 - 1) * (1 - at / samples.length) ** 4));
    for (const delay of CLICKS_AT) {
      const click = new AudioBufferSourceNode(audio, { buffer: noise });
      const pitch = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1400 + Math.random() * 1800, Q: 3 });
      click.connect(pitch).connect(new GainNode(audio, { gain: 3 - 3 * delay })).connect(audio.destination);
      click.start(audio.currentTime + delay);
    }
  }

  function play() {
    if (sound.checked && audio) rattle();
    if (vibration.checked) navigator.vibrate?.([25, 45, 20, 70, 15, 110, 40]);
  }

  // Browsers allow sound only after a tap.
  function allowSound() {
    if (!sound.checked) return;
    audio ??= new AudioContext();
    audio.resume();
  }

  // Browsers offer this only over https, and may refuse it to save the battery.
  function stayAwake() {
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  }

  vibration.parentElement.hidden = !navigator.vibrate;
  document.addEventListener("dice:thrown", play);
  document.addEventListener("click", allowSound, true);
  document.addEventListener("click", stayAwake, { once: true });
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();

  for (const box of [sound, vibration]) {
    box.checked = localStorage.getItem(box.id) === "true";
    box.addEventListener("change", () => {
      localStorage.setItem(box.id, box.checked);
      allowSound();
      if (box.checked) play();
    });
  }
})();
