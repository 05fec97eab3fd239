import protobuf from "protobufjs";
import type { Weight } from "../encoder.ts";
import { bytesOf } from "../safetensors.ts";

/** The fields of the ONNX format that we write, under the standard's numbers. */
const SCHEMA = `
  syntax = "proto2";
  message Model { optional int64 version = 1; optional string producer = 2; optional Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
    repeated Port inputs = 11; repeated Port outputs = 12;
  }
  message Node { repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4; repeated Attribute attributes = 5; }
  message Attribute {
    optional string name = 1; optional float real = 2; optional int64 integer = 3; repeated int64 integers = 8;
    optional int32 kind = 20;
  }
  message Tensor { repeated int64 shape = 1; optional int32 element = 2; optional string name = 8; optional bytes data = 9; }
  message Port { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 element = 1; optional Shape shape = 2; }
  message Shape { repeated Axis axes = 1; }
  message Axis { optional int64 size = 1; optional string name = 2; }
`;
const FORMAT_VERSION = 8;
const OPSET = 17;
export const ELEMENT = { float: 1, int64: 7 };
const ATTRIBUTE = { real: 1, integer: 2, integers: 7 };

type Attributes = Record<string, number | number[] | { real: number }>;
/** A fixed size, or the name of one that varies. */
type Axis = number | string;

/** An ONNX graph in the making. Values are known by their names. */
export class Graph {
  private readonly nodes: object[] = [];
  private readonly constants: object[] = [];
  private readonly inputs: object[] = [];
  private readonly outputs: object[] = [];

  input(name: string, element: number, shape: Axis[]): string {
    this.inputs.push(port(name, element, shape));
    return name;
  }

  output(name: string, value: string, shape: Axis[]): void {
    this.nodes.push({ operator: "Identity", inputs: [value], outputs: [name] });
    this.outputs.push(port(name, ELEMENT.float, shape));
  }

  weight(name: string, { shape, values }: Weight): string {
    this.constants.push({ name, shape, element: ELEMENT.float, data: bytesOf(values) });
    return name;
  }

  scalar(value: number): string {
    return this.weight(`constant${this.constants.length}`, { shape: [], values: Float32Array.of(value) });
  }

  integers(...values: number[]): string {
    const name = `constant${this.constants.length}`;
    const data = bytesOf(BigInt64Array.from(values, BigInt));
    this.constants.push({ name, shape: [values.length], element: ELEMENT.int64, data });
    return name;
  }

  apply(operator: string, inputs: string[], attributes: Attributes = {}): string {
    const name = `${operator}${this.nodes.length}`;
    this.nodes.push({ operator, inputs, outputs: [name], attributes: Object.entries(attributes).map(attribute) });
    return name;
  }

  encode(name: string): Uint8Array {
    const { nodes, constants, inputs, outputs } = this;
    const model = {
      version: FORMAT_VERSION,
      producer: "spanbook",
      opsets: [{ domain: "", version: OPSET }],
      graph: { name, nodes, constants, inputs, outputs },
    };
    return protobuf.parse(SCHEMA).root.lookupType("Model").encode(model).finish();
  }
}

function port(name: string, element: number, shape: Axis[]): object {
  const axes = shape.map((axis) => (typeof axis === "number" ? { size: axis } : { name: axis }));
  return { name, type: { tensor: { element, shape: { axes } } } };
}

function attribute([name, value]: [string, Attributes[string]]): object {
  if (typeof value === "number") return { name, kind: ATTRIBUTE.integer, integer: value };
  if (Array.isArray(value)) return { name, kind: ATTRIBUTE.integers, integers: value };
  return { name, kind: ATTRIBUTE.real, ...value };
}
