/** A scanner crashed, hung or could not run. Its message is for the operator. */
export class ScannerFault extends Error {
  /** What whoever asked for the scan is told, with no full stop. */
  readonly summary: string;

  constructor(message: string, summary = "The scanner broke down") {
    super(message);
    this.summary = summary;
  }
}

/** It outlasted its time limit, and was killed. */
export class ScannerTimeout extends ScannerFault {
  constructor(program: string, limit: string) {
    super(
      `${program} was still running after ${limit}, and was killed.`,
      `The scanner hung and was stopped after ${limit}`,
    );
  }
}
