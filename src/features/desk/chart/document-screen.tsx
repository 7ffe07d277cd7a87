import { DownloadButton } from '../../../blocks/file/download-button';
import { FilePreview } from '../../../blocks/file/file-preview';
import { Loaded } from '../../../blocks/query/loaded';
import { getChartDocument } from '../../../contract/desk/charts';
import { deskPaths } from '../../../contract/desk/paths';
import { useQuery } from '../../../runtime/use-query';
import { Screen } from '../../../ui/screen';
import { useText } from '../text';
import { useLeaveChart } from './use-leave-chart';

export function ChartDocumentScreen(ids: { readonly bookingId: string; readonly documentId: string }) {
  const t = useText();
  const leave = useLeaveChart(deskPaths.booking(ids.bookingId));
  return (
    <Loaded query={useQuery(getChartDocument, ids, { once: true })} screen heights={[56, 44, 320]}>
      {(file) => (
        <Screen name="document" title={file.fileName} onBack={leave}>
          <div>
            <DownloadButton fetchFile={async () => file}>{t('chart.download')}</DownloadButton>
          </div>
          <FilePreview file={file} label={file.fileName} />
        </Screen>
      )}
    </Loaded>
  );
}
