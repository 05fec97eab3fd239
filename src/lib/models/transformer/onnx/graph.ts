import protobuf from "protobufjs";
import { distinct } from "../../../core/collections.ts";
import { lengthOf, type Part } from "../../lazy-file.ts";
import type { Weight } from "../encoder.ts";
import { bytesOf } from "../safetensors.ts";

/** The fields of the ONNX format that we write, under the standard's numbers. */
const SCHEMA = `
  syntax = "proto2";
  message Model { optional int64 version = 1; optional string producer = 2; repeated Opset opsets = 8; }
  message Opset { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; 
    repeated Port inputs = 11; repeated Port outputs = 12;
  }
  message Node { repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4; repeated Attribute attributes = 5; optional string domain = 7; }
  message Attribute {
    optional string name = 1; optional float real = 2; optional int64 integer = 3; repeated int64 integers = 8;
    optional int32 kind = 20;
  }
  message Tensor { repeated int64 shape = 1; optional int32 element = 2; optional string name = 8; repeated Entry external = 13; optional int32 location = 14; }
  message Entry { optional string key = 1; optional string value = 2; }
  message Port { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 element = 1; optional Shape shape = 2; }
  message Shape { repeated Axis axes = 1; }
  message Axis { optional int64 size = 1; optional string name = 2; }
`;
/** Those that hold weights are written apart, so that the weights are not copied. */
const FIELDS = { graph: 7, constant: 5, data: 9 };
const FORMAT_VERSION = 8;
const OPSET = 17;
const EXTERNAL = 1;
export const ELEMENT = { float: 1, uint8: 2, int64: 7 };
const ATTRIBUTE = { real: 1, integer: 2, integers: 7 };

type Attributes = Record<string, number | number[] | { real: number }>;
/** A fixed size, or the name of one that varies. */
type Axis = number | string;

export interface Constant {
  shape: number[];
  element: number;
  /** The values, or the name of the file beside the graph that holds them and nothing else. */
  data: Part | string;
}

/** An ONNX graph in the making. Values are known by their names. */
export class Graph {
  /** The files of its external data, by name. */
  readonly external = new Map<string, Uint8Array>();
  private readonly nodes: { domain?: string; [field: string]: unknown }[] = [];
  private readonly constants: (Constant & { name: string })[] = [];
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

  constant(name: string, constant: Constant): string {
    this.constants.push({ name, ...constant });
    return name;
  }

  weight(name: string, { shape, values }: Weight): string {
    return this.constant(name, { shape, element: ELEMENT.float, data: bytesOf(values) });
  }

  /** A weight that the graph only refers to, so that it is not copied. */
  externalWeight(name: string, { shape, values }: Weight): string {
    const file = `model.onnx_data_${this.external.size}`;
    this.external.set(file, bytesOf(values));
    return this.constant(name, { shape, element: ELEMENT.float, data: file });
  }

  scalar(value: number): string {
    return this.weight(`constant${this.constants.length}`, { shape: [], values: Float32Array.of(value) });
  }

  integers(...values: number[]): string {
    const data = bytesOf(BigInt64Array.from(values, BigInt));
    return this.constant(`constant${this.constants.length}`, { shape: [values.length], element: ELEMENT.int64, data });
  }

  apply(operator: string, inputs: string[], attributes: Attributes = {}, domain?: string): string {
    const name = `${operator}${this.nodes.length}`;
    this.nodes.push({
      operator,
      domain,
      inputs,
      outputs: [name],
      attributes: Object.entries(attributes).map(attribute),
    });
    return name;
  }

  encode(name: string): Part[] {
    const { nodes, inputs, outputs } = this;
    const { root } = protobuf.parse(SCHEMA);
    const message = (type: string, fields: object): Uint8Array => root.lookupType(type).encode(fields).finish();
    const constants = this.constants.flatMap(({ data, ...rest }) =>
      field(
        FIELDS.constant,
        typeof data === "string"
          ? [message("Tensor", { ...rest, location: EXTERNAL, external: [{ key: "location", value: data }] })]
          : [message("Tensor", rest), ...field(FIELDS.data, [data])],
      ),
    );
    const others = distinct(nodes.flatMap(({ domain }) => domain ?? [])).map((domain) => ({ domain, version: 1 }));
    const opsets = [{ domain: "", version: OPSET }, ...others];
    return [
      message("Model", { version: FORMAT_VERSION, producer: "spanbook", opsets }),
      ...field(FIELDS.graph, [message("Graph", { name, nodes, inputs, outputs }), ...constants]),
    ];
  }
}

/** A field of protobuf's wire type 2: its number, its length, and its content. */
function field(number: number, content: Part[]): Part[] {
  return [
    protobuf.Writer.create()
      .uint32((number << 3) | 2)
      .uint64(lengthOf(content))
      .finish(),
    ...content,
  ];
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
