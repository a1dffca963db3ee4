import { CLIENT_SIDE, SCHEDULERS } from "#domain/tenancy";
import { useSession } from "#web/lib/session.ts";
import { type Loadable, together, useLive } from "#web/lib/use-live.ts";
import {
  CurrentCertificatesDocument,
  type HeldCertificateFragment,
  HeldCertificatesDocument,
  OpenAssessmentDocument,
  type OpenAssessmentSubscription,
} from "./use-certificates.generated.ts";

export interface Certificates {
  organisationId: string;
  /** The one of each level that counts. */
  current: HeldCertificateFragment[];
  earlier: HeldCertificateFragment[];
  /** An assessment that is under way, and so stands for the renewal. */
  renewal: OpenAssessmentSubscription["project"][number] | undefined;
  isRenewalOnScreen: boolean;
}

export function useSeesCertificates(): boolean {
  return [...CLIENT_SIDE, ...SCHEDULERS].includes(useSession().role);
}

export function useCertificates(id: string, shownProjectId?: number): Loadable<Certificates> {
  const held = together(
    useLive(HeldCertificatesDocument, { id }),
    useLive(CurrentCertificatesDocument, { id }),
  );
  const { data, ...state } = together(held, useLive(OpenAssessmentDocument, { id }));
  const isCurrent = (certificate: HeldCertificateFragment): boolean =>
    data?.current_certificate.some((each) => each.id === certificate.id) ?? false;
  return {
    ...state,
    data: data && {
      organisationId: id,
      current: data.certificate.filter(isCurrent),
      earlier: data.certificate.filter((each) => !isCurrent(each)),
      renewal: data.project[0],
      isRenewalOnScreen: data.project.some((each) => each.id === shownProjectId),
    },
  };
}
