import { listSome } from '@gortex/mcp/phrases';
import { Card } from '../controls/card.tsx';
import { Pager, paginateInLink } from '../controls/pager.tsx';
import { Scroller } from '../controls/scroller.tsx';
import { linkToRepo, type Params } from '../navigation/place.ts';
import { Text } from '../text/text.tsx';
import { endsOf, type Link } from './links.ts';

const pageSize = 25;
const maxNames = 4;

/** Every link, drawn or not, with the reasons for it. */
export function LinkTable({ links, params }: { links: readonly Link[]; params: Params }) {
  const { shown, paging } = paginateInLink(links, pageSize, params);
  return (
    <Card title="Links">
      <Scroller label="Table of links">
        <table>
          <thead>
            <tr>
              {['Repo', 'Depends on', 'By', 'For'].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((link) => (
              <LinkRow key={`${link.user}/${link.provider}/${link.by}`} link={link} />
            ))}
          </tbody>
        </table>
      </Scroller>
      <Pager of="links" {...paging} />
    </Card>
  );
}

function LinkRow({ link }: { link: Link }) {
  return (
    <tr>
      {endsOf(link).map((repo) => (
        <td key={repo}>
          <a href={linkToRepo(repo)}>
            <Text>{repo}</Text>
          </a>
        </td>
      ))}
      <td>{link.by}</td>
      <td class="reasons">
        <code>
          <Text>{listSome(link.names, maxNames)}</Text>
        </code>
      </td>
    </tr>
  );
}
