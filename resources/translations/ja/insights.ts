<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>sentdesk</name>
    <message>
      <source>(blank)</source>
      <translation>（空白）</translation>
    </message>
    <message>
      <source>1 row</source>
      <translation>1 行</translation>
    </message>
    <message>
      <source>95% high</source>
      <translation>95% 上限</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95% 信頼区間</translation>
    </message>
    <message>
      <source>95% low</source>
      <translation>95% 下限</translation>
    </message>
    <message>
      <source>A random sample of {rows} from the whole file.</source>
      <translation>ファイル全体から無作為に選んだ {rows}。</translation>
    </message>
    <message>
      <source>A report is an .xlsx or an .html file. Give {name} one of those endings.</source>
      <translation>レポートは .xlsx か .html のファイルです。{name} の拡張子をどちらかにしてください。</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>追加</translation>
    </message>
    <message>
      <source>All rows</source>
      <translation>すべての行</translation>
    </message>
    <message>
      <source>Analyse only the rows opened</source>
      <translation>開いた行だけを分析</translation>
    </message>
    <message>
      <source>By {column}</source>
      <translation>{column}別</translation>
    </message>
    <message>
      <source>Checked by the analyst</source>
      <translation>担当者が確認した行</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>列 {number}</translation>
    </message>
    <message>
      <source>Compares {latest} with {earlier}, corrected for the number of comparisons ({count:,}).</source>
      <translation>{latest} を {earlier} と比較しています（{count:,} 件の多重比較を補正）。</translation>
    </message>
    <message>
      <source>Copy as picture</source>
      <translation>図としてコピー</translation>
    </message>
    <message>
      <source>Corrected p-value</source>
      <translation>補正後の p 値</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>集計しています…</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日付</translation>
    </message>
    <message>
      <source>Dates in numbers were read as {order}.</source>
      <translation>数字だけの日付は「{order}」の順で読みました。</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>日</translation>
    </message>
    <message>
      <source>Delivery</source>
      <translation>配送</translation>
    </message>
    <message>
      <source>Each sentence is labelled by itself, so a row can count for one topic and against another.</source>
      <translation>文ごとに判定するため、同じ行でもトピックによってラベルが異なります。</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>それ以前</translation>
    </message>
    <message>
      <source>Earlier periods</source>
      <translation>以前の期間</translation>
    </message>
    <message>
      <source>Edit topics</source>
      <translation>トピックの編集</translation>
    </message>
    <message>
      <source>Edit topics…</source>
      <translation>トピックを編集…</translation>
    </message>
    <message>
      <source>Estimated true shares</source>
      <translation>実際の割合の推定</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>例文</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>例文</translation>
    </message>
    <message>
      <source>Examples: {label}</source>
      <translation>例文（{label}）</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel ブック</translation>
    </message>
    <message>
      <source>Far more common under one label than under the others, by log-odds. Negation is kept.</source>
      <translation>他のラベルに比べて際立って多い語句です（対数オッズ比）。否定形は区別します。</translation>
    </message>
    <message>
      <source>File</source>
      <translation>ファイル</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>フィルター</translation>
    </message>
    <message>
      <source>Final labels, with 95% intervals.</source>
      <translation>最終ラベルの割合と 95% 信頼区間です。</translation>
    </message>
    <message>
      <source>Finding topics</source>
      <translation>トピックを分析中</translation>
    </message>
    <message>
      <source>Finding words</source>
      <translation>語句を集計中</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>注目ラベル</translation>
    </message>
    <message>
      <source>Give every topic a name.</source>
      <translation>すべてのトピックに名前を付けてください。</translation>
    </message>
    <message>
      <source>Group by</source>
      <translation>集計する列</translation>
    </message>
    <message>
      <source>Groups</source>
      <translation>グループ別</translation>
    </message>
    <message>
      <source>In {share} of these rows, and {elsewhere} of the others.</source>
      <translation>このラベルの行の {share}、他の行の {elsewhere} に現れます。</translation>
    </message>
    <message>
      <source>Insights: {name}</source>
      <translation>分析レポート：{name}</translation>
    </message>
    <message>
      <source>Keywords</source>
      <translation>キーワード</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>ラベル</translation>
    </message>
    <message>
      <source>Label shares</source>
      <translation>ラベルの割合</translation>
    </message>
    <message>
      <source>Latest</source>
      <translation>直近</translation>
    </message>
    <message>
      <source>Left out: {rows} where day and month cannot be told apart, such as {example}.</source>
      <translation>月と日を区別できない {rows}を除きました（例：{example}）。</translation>
    </message>
    <message>
      <source>Left out: {rows} with an unreadable date, such as {example}.</source>
      <translation>日付を読み取れない {rows}を除きました（例：{example}）。</translation>
    </message>
    <message>
      <source>Left out: {rows} with no date.</source>
      <translation>日付のない {rows}を除きました。</translation>
    </message>
    <message>
      <source>Length of a period</source>
      <translation>期間の単位</translation>
    </message>
    <message>
      <source>Log-odds z</source>
      <translation>特徴度 (z)</translation>
    </message>
    <message>
      <source>Made</source>
      <translation>作成日時</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>モデル</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>月</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>New topic</source>
      <translation>新しいトピック</translation>
    </message>
    <message>
      <source>No label's share rose beyond chance.</source>
      <translation>どのラベルの割合にも、偶然の範囲を超える上昇はありません。</translation>
    </message>
    <message>
      <source>No row has a label, so there is nothing to report. Check the filter and the text column.</source>
      <translation>ラベルの付いた行がないため、レポートを作成できません。フィルターと本文の列を確認してください。</translation>
    </message>
    <message>
      <source>No row in this filter has a label.</source>
      <translation>このフィルターには、ラベルの付いた行がありません。</translation>
    </message>
    <message>
      <source>No row mentions a topic. Edit the topics to add your own keywords.</source>
      <translation>トピックに該当する行がありません。トピックを編集して、キーワードを追加してください。</translation>
    </message>
    <message>
      <source>No rows to show.</source>
      <translation>表示する行がありません。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>Not done, so the model's accuracy on this file is not known.</source>
      <translation>未実施のため、このファイルでのモデルの正解率は分かりません。</translation>
    </message>
    <message>
      <source>Not in the trend</source>
      <translation>推移に含まれない行</translation>
    </message>
    <message>
      <source>Nothing stands out.</source>
      <translation>目立つ語句はありません。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開く</translation>
    </message>
    <message>
      <source>Other labels</source>
      <translation>他のラベル</translation>
    </message>
    <message>
      <source>Packaging</source>
      <translation>梱包</translation>
    </message>
    <message>
      <source>Period to judge</source>
      <translation>判定する期間</translation>
    </message>
    <message>
      <source>Price</source>
      <translation>価格</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>品質</translation>
    </message>
    <message>
      <source>Read them as:</source>
      <translation>日付の順序を選択：</translation>
    </message>
    <message>
      <source>Read them now</source>
      <translation>今すぐ分析</translation>
    </message>
    <message>
      <source>Reading the texts…</source>
      <translation>本文を分析しています…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Restore the starting topics</source>
      <translation>最初のトピックを復元</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Save report</source>
      <translation>レポートの保存</translation>
    </message>
    <message>
      <source>Save report…</source>
      <translation>レポートを保存…</translation>
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation>{name} を保存しました。</translation>
    </message>
    <message>
      <source>Separate keywords with commas or new lines. 届く also finds 届きません, and deliver* finds delivered. -ゴミ箱 keeps that word from counting as 箱.</source>
      <translation>キーワードは読点・カンマ・改行で区切ります。「届く」は「届きません」にも、「deliver*」は「delivered」にも一致します。「-ゴミ箱」と書くと、その語は「箱」として数えません。</translation>
    </message>
    <message>
      <source>Service</source>
      <translation>対応</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>割合</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>さらに表示</translation>
    </message>
    <message>
      <source>Show rows</source>
      <translation>行を表示</translation>
    </message>
    <message>
      <source>Showing {shown:,} of {total:,}.</source>
      <translation>{total:,} 件中 {shown:,} 件を表示しています。</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>サイズ</translation>
    </message>
    <message>
      <source>Spot check</source>
      <translation>抜き取り検査</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>星</translation>
    </message>
    <message>
      <source>Stars against labels</source>
      <translation>星の数とラベル</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>概要</translation>
    </message>
    <message>
      <source>The chart was copied as a picture.</source>
      <translation>グラフを図としてコピーしました。</translation>
    </message>
    <message>
      <source>The charts appear as the rows are classified.</source>
      <translation>分類が進むとグラフが表示されます。</translation>
    </message>
    <message>
      <source>The project changed while the report was being made. Save the report again.</source>
      <translation>レポートの作成中にプロジェクトが変更されました。もう一度保存してください。</translation>
    </message>
    <message>
      <source>The report will be saved once the texts have been read.</source>
      <translation>本文の分析が終わりしだい、レポートを保存します。</translation>
    </message>
    <message>
      <source>The texts have not been read yet.</source>
      <translation>本文はまだ分析されていません。</translation>
    </message>
    <message>
      <source>The topics may have {most:,} keywords in all. Remove some.</source>
      <translation>キーワードは全トピック合わせて {most:,} 個までです。いくつか削除してください。</translation>
    </message>
    <message>
      <source>There are too few rows to tell.</source>
      <translation>行が少ないため判断できません。</translation>
    </message>
    <message>
      <source>This needs a column of dates.</source>
      <translation>日付の列が必要です。</translation>
    </message>
    <message>
      <source>This needs dated rows in at least two periods.</source>
      <translation>日付のある行が 2 期間以上に必要です。</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>トピック</translation>
    </message>
    <message>
      <source>Topic: {label} share of its rows</source>
      <translation>トピック：言及した行の{label}率</translation>
    </message>
    <message>
      <source>Topic: {label}, out of all rows</source>
      <translation>トピック：全行に占める{label}の割合</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>トピック</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>推移</translation>
    </message>
    <message>
      <source>Trend by day</source>
      <translation>日ごとの推移</translation>
    </message>
    <message>
      <source>Trend by month</source>
      <translation>月ごとの推移</translation>
    </message>
    <message>
      <source>Trend by week</source>
      <translation>週ごとの推移</translation>
    </message>
    <message>
      <source>Two topics are called {name}. Rename one.</source>
      <translation>「{name}」というトピックが 2 つあります。どちらかの名前を変えてください。</translation>
    </message>
    <message>
      <source>Use all rows</source>
      <translation>すべての行を分析</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Web ページ</translation>
    </message>
    <message>
      <source>Week</source>
      <translation>週</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>変化したこと</translation>
    </message>
    <message>
      <source>What rose</source>
      <translation>上昇した割合</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>対象</translation>
    </message>
    <message>
      <source>Where they disagree, either the label or the rating deserves a look.</source>
      <translation>食い違う行は、ラベルか星の数を見直す価値があります。</translation>
    </message>
    <message>
      <source>Word or phrase</source>
      <translation>語句</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>特徴語</translation>
    </message>
    <message>
      <source>Words that mark each label</source>
      <translation>ラベルごとの特徴語</translation>
    </message>
    <message>
      <source>Writing the report</source>
      <translation>レポートを作成中</translation>
    </message>
    <message>
      <source>day/month/year</source>
      <translation>日/月/年</translation>
    </message>
    <message>
      <source>month/day/year</source>
      <translation>月/日/年</translation>
    </message>
    <message>
      <source>the week of {day}</source>
      <translation>{day} の週</translation>
    </message>
    <message>
      <source>the weeks of {first} to {last}</source>
      <translation>{first}～{last} の週</translation>
    </message>
    <message>
      <source>year/month/day</source>
      <translation>年/月/日</translation>
    </message>
    <message>
      <source>{column}: {label} share</source>
      <translation>{column}：{label}の割合</translation>
    </message>
    <message>
      <source>{count:,} checked</source>
      <translation>確認済み {count:,} 行</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} rows</source>
      <translation>{total:,} 行中 {count:,} 行</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} rows: {share} (95% interval {interval})</source>
      <translation>{total:,} 行中 {count:,} 行：{share}（95% 信頼区間 {interval}）</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} 行</translation>
    </message>
    <message>
      <source>{first} to {last}</source>
      <translation>{first}～{last}</translation>
    </message>
    <message>
      <source>{label} share</source>
      <translation>{label}の割合</translation>
    </message>
    <message>
      <source>{label} share with its 95% interval, and the number of rows.</source>
      <translation>{label}の割合（帯は 95% 信頼区間）と行数です。</translation>
    </message>
    <message>
      <source>{label} share, ranked by the low end of its interval. Groups under {few} rows go last.</source>
      <translation>{label}の割合の信頼区間の下限が高い順です。{few} 行未満は最後に並べます。</translation>
    </message>
    <message>
      <source>{label}: no rise beyond chance.</source>
      <translation>{label}の割合に、偶然の範囲を超える上昇はありません。</translation>
    </message>
    <message>
      <source>{name} has no keyword. Give it one, or remove it.</source>
      <translation>「{name}」にキーワードがありません。キーワードを入力するか、トピックを削除してください。</translation>
    </message>
    <message>
      <source>{name} report</source>
      <translation>{name} レポート</translation>
    </message>
    <message>
      <source>{name}, version {number}</source>
      <translation>{name}（バージョン {number}）</translation>
    </message>
    <message>
      <source>{name}: {value}</source>
      <translation>{name}：{value}</translation>
    </message>
    <message>
      <source>{note} Weeks begin on Monday.</source>
      <translation>{note}週は月曜日から始まります。</translation>
    </message>
    <message>
      <source>{rows} (and {count:,} without a label)</source>
      <translation>{rows}（ほかにラベルなし {count:,} 行）</translation>
    </message>
    <message>
      <source>{sample} The model is right on {accuracy} (95% interval {interval}).</source>
      <translation>{sample}モデルの正解率は {accuracy}（95% 信頼区間 {interval}）です。</translation>
    </message>
    <message>
      <source>{sample} The model learnt from many of them, so they cannot measure it.</source>
      <translation>{sample}その多くをモデルが学習済みのため、正解率は測れません。</translation>
    </message>
    <message>
      <source>{side}: rows</source>
      <translation>{side}：行数</translation>
    </message>
    <message>
      <source>{side}: share</source>
      <translation>{side}：割合</translation>
    </message>
    <message>
      <source>{side}: with the label</source>
      <translation>{side}：該当行数</translation>
    </message>
  </context>
</TS>
