/** @jsxImportSource preact */
// The valley, the shop's goods, and the pictures on popups.
import type { Upgrade } from "./rules";
import { KINDS } from "./state";
import { TreeArt } from "./tree-art";

const count = (length: number) => Array.from({ length }, (_, index) => index);
const PAPER = ["#ffd45e", "#ff8a65", "#ffb3c7", "#fff1c2"];

const GOODS = {
  press: (
    <>
      <path d="M7 46V10h34v36M24 4v20M15 4h18" fill="none" stroke="#6f4428" stroke-width="4" stroke-linecap="round" />
      <path d="M13 22h22q4 12 0 24H13q-4-12 0-24" fill="#cf8f4c" />
      <path d="M11 29h26M11 40h26" stroke="#6b5a52" stroke-width="2.5" />
    </>
  ),
  well: (
    <>
      <path d="M12 14v20M36 14v20M24 14v10" stroke="#6f4428" stroke-width="3" />
      <path d="M3 17 24 2l21 15" fill="#c8503c" />
      <rect x="7" y="30" width="34" height="17" rx="3" fill="#a5a9b3" />
      <path d="M7 38h34M18 30v8M31 30v8M24 38v9" stroke="#7b808e" stroke-width="1.5" />
      <path d="M20 22h8l-1 7h-6" fill="#58a9d4" />
    </>
  ),
  bees: (
    <>
      <path d="M6 46C3 2 45 2 42 46" fill="#f3b73b" />
      <path d="M13 21h22M8 29h32M6 38h36" stroke="#c4841f" stroke-width="2" />
      <path d="M19 46c0-12 10-12 10 0" fill="#5a3418" />
      <path d="M40 8c-7-8 7-8 0 0" fill="#9fd3ea" />
      <ellipse cx="40" cy="9" rx="3" ry="2.5" fill="#f3b73b" stroke="#5a3418" stroke-dasharray="2" />
    </>
  ),
  gnome: (
    <>
      <path d="M11 47c-2-28 28-28 26 0" fill="#3f74b8" />
      <path d="M14 22q0 14 10 20 10-6 10-20" fill="#f3efe6" />
      <ellipse cx="24" cy="24" rx="6" ry="5" fill="#f3b592" />
      <path d="M12 23Q18 6 27 0q2 12 9 23-12-4-24 0" fill="#dc4032" />
    </>
  ),
};

/** Something that the shop sells. */
export function Good({ id }: { id: Upgrade | "gnome" }) {
  return (
    <svg class="good" viewBox="0 0 48 48" aria-hidden="true">
      {GOODS[id]}
    </svg>
  );
}

function Lanterns({ y }: { y: number }) {
  return count(5).map((span) => (
    <g key={span} transform={`translate(${span * 240} ${y})`}>
      <path d="M0 0q120 60 240 0" fill="none" stroke="#8a6a66" stroke-width="1.5" />
      {PAPER.map((fill, index) => (
        <g key={fill} fill={fill} transform={`translate(${30 + index * 60} ${index % 3 ? 38 : 23})`}>
          <circle class="glow" r="19" opacity=".2" />
          <rect x="-8" y="-10" width="16" height="20" rx="7" />
        </g>
      ))}
    </g>
  ));
}

/** Hills, a barn and a fence. On the `festive` night there are stars and lanterns. */
export function Valley({ festive = false, night = false }: { festive?: boolean; night?: boolean }) {
  return (
    <svg
      class="valley"
      data-night={night}
      viewBox="0 0 1200 240"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <circle cx="720" cy="112" r="62" fill="#fff6c9" opacity=".3" />
      <circle cx="720" cy="112" r="36" fill="#fff3b5" />
      {count(night ? 70 : 0).map((n) => (
        <circle key={n} cx={(n * 173) % 1200} cy={(n * n * 7) % 113} r={0.7 + (n % 3) * 0.4} fill="#fff" />
      ))}
      {count(night ? 0 : 4).map((n) => (
        <path
          key={n}
          class="cloud"
          d={`M${130 + n * 270} ${88 + (n % 2) * 16}a14 14 0 0 1 8-26 24 24 0 0 1 46-6 17 17 0 0 1 26 12 10 10 0 0 1 0 20`}
          fill="#fffd"
        />
      ))}
      <g class="land">
        <path d="M0 150Q130 80 290 135T560 125 820 140 1200 105V240H0" fill="#a3cdb4" />
        <path d="M0 165Q170 200 380 158T760 172 1200 150V240H0" fill="#86bd7c" />
        {count(16).map((n) => (
          <ellipse
            key={n}
            cx={30 + n * 76 + ((n * n) % 5) * 9}
            cy={180 + (n % 3) * 4}
            rx="9"
            ry={12 + (n % 4) * 2}
            fill="#5c9f66"
          />
        ))}
        <path d="M470 205v-44l32-26 32 26v44" fill="#c8503c" />
        <path
          d="m464 164 38-31 38 31M490 205v-30h24v30l-24-30m24 0-24 30"
          fill="none"
          stroke="#fff4dc"
          stroke-width="3.5"
          stroke-linejoin="round"
        />
        <path d="M0 210Q300 190 600 204T1200 200V241H0" fill="#a9d06c" />
        <path
          d={`M0 217H1200M0 226H1200${count(50)
            .map((n) => `M${n * 24 + 10} 210v23`)
            .join("")}`}
          stroke="#fff7e3"
          stroke-width="3.5"
          stroke-linecap="round"
        />
      </g>
      {night &&
        KINDS.map((kind, index) => (
          <g key={kind} transform={`translate(${450 + index * 60} ${232 + (index % 2) * 5}) scale(.62)`}>
            <TreeArt kind={kind} level={25} windfalls={0} ripe={1} />
          </g>
        ))}
      {festive && <Lanterns y={night ? 30 : 125} />}
    </svg>
  );
}

/** Uncleared land, around the origin. */
export function Meadow({ seed }: { seed: number }) {
  return count(6).map((n) => (
    <g key={n} transform={`translate(${((n * 37 + seed * 23) % 96) - 48} ${-((n * 19 + seed * 31) % 64)})`}>
      <path d="M0 0-5-8M0 0V-12M0 0 5-8" stroke="#5f9c45" stroke-width="2" stroke-linecap="round" />
      {n % 2 === 0 && <circle cy="-13" r="2.6" fill="#f0a92e" stroke={n ? "#fff" : "#ffc4d6"} stroke-width="2.6" />}
    </g>
  ));
}
