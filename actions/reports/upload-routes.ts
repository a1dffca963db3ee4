import { type Routes, transact, uploadOptions, uploadedBytes } from "#actions/common";
import { MAX_UPLOAD_BYTES, fileNameField } from "#domain/files";
import { REPORT_UPLOADERS, newReportInput, reportInput } from "#domain/reports";
import { addReport, addReportFile } from "./add-report.ts";

interface Address {
  Params: Record<string, string>;
  Querystring: Record<string, string>;
}

const newReportAddress = newReportInput.shape({ name: fileNameField() });
const newFileAddress = reportInput.shape({ name: fileNameField() });

export const reportUploadRoutes: Routes = (app, { runtime, callerOf }) => {
  const options = uploadOptions(callerOf, REPORT_UPLOADERS, MAX_UPLOAD_BYTES);

  app.post<Address>("/api/reports", options, async (request, reply) => {
    const caller = await callerOf(request, REPORT_UPLOADERS);
    const { name, ...details } = await newReportAddress.validate(request.query, {
      abortEarly: false,
    });
    const id = await transact(runtime, { cause: "addReport", caller }, (context) =>
      addReport(context, details, { name, bytes: uploadedBytes(request) }),
    );
    return reply.code(201).send({ id });
  });

  app.post<Address>("/api/reports/:reportId/files", options, async (request, reply) => {
    const caller = await callerOf(request, REPORT_UPLOADERS);
    const { reportId, name } = await newFileAddress.validate({
      ...request.query,
      ...request.params,
    });
    const id = await transact(runtime, { cause: "addReportFile", caller }, (context) =>
      addReportFile(context, reportId, { name, bytes: uploadedBytes(request) }),
    );
    return reply.code(201).send({ id });
  });
};
