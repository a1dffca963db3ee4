import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { formatCount, formatDate } from "#domain/common";
import { SEVERITY_LABELS, SEVERITY_LOOKS, SHAPE_SIZE, type Severity } from "#domain/findings";
import type { TrendPoint } from "#domain/scanning";

const AXIS = { stroke: "#5c636a", fontSize: 12, tickLine: false, axisLine: false };

interface Props {
  points: TrendPoint[];
  severities: Severity[];
  height: number;
}

/** Hidden from screen readers, which are given the table beneath it. */
export default function TrendChart({ points, severities, height }: Props): ReactNode {
  const isMarked = (index: number, severity: Severity): boolean =>
    index === points.length - 1 || points[index]?.[severity] !== points[index - 1]?.[severity];
  return (
    <div aria-hidden>
      <LineChart
        responsive
        data={points}
        style={{ width: "100%", height }}
        margin={{ top: 10, right: 10 }}
        accessibilityLayer={false}
      >
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis
          {...AXIS}
          dataKey="day"
          minTickGap={32}
          tickMargin={8}
          padding={{ left: 10 }}
          tickFormatter={(day: string) => formatDate(day).slice(0, 5)}
        />
        <YAxis
          {...AXIS}
          width="auto"
          allowDecimals={false}
          tickFormatter={(count: number) => formatCount(count)}
        />
        <Tooltip
          isAnimationActive={false}
          contentStyle={{ fontSize: 13, borderRadius: 8 }}
          itemStyle={{ color: "inherit", padding: 0 }}
          itemSorter={({ dataKey }) => severities.findIndex((severity) => severity === dataKey)}
          labelFormatter={(day) => (typeof day === "string" ? formatDate(day) : day)}
        />
        {/* The worst is drawn last, so that no other line hides it. */}
        {severities.toReversed().map((severity) => {
          const { colour, shape } = SEVERITY_LOOKS[severity];
          return (
            <Line
              key={severity}
              dataKey={severity}
              name={SEVERITY_LABELS[severity]}
              type="stepAfter"
              stroke={colour}
              strokeWidth={2}
              isAnimationActive={false}
              activeDot={false}
              dot={({ cx = 0, cy = 0, index }) =>
                isMarked(index, severity) && (
                  <path
                    key={index}
                    d={shape}
                    fill={colour}
                    transform={`translate(${cx - SHAPE_SIZE / 2} ${cy - SHAPE_SIZE / 2})`}
                  />
                )
              }
            />
          );
        })}
      </LineChart>
    </div>
  );
}
