<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>({row},{column}) is off the board: rows and columns run from 1 to 8.</source>
        <translation>({row},{column}) 在棋盘之外：行号和列号都是 1 到 8。</translation>
    </message>
    <message>
        <source>Two pieces share the square ({row},{column}).</source>
        <translation>有两枚棋子落在同一格 ({row},{column})。</translation>
    </message>
    <message>
        <source>The last piece has a row, {row}, but no column.</source>
        <translation>最后一枚棋子只有行号 {row}，缺少列号。</translation>
    </message>
    <message>
        <source>a list with a [row, column] for each piece, such as [[4, 4], [4, 5]]</source>
        <translation>由每枚棋子的 [行, 列] 组成的列表，例如 [[4, 4], [4, 5]]</translation>
    </message>
    <message>
        <source>a whole number, such as 8</source>
        <translation>整数，例如 8</translation>
    </message>
    <message>
        <source>A puzzle has 1 to {most} pieces, not {n}.</source>
        <translation>棋子数应为 1 到 {most}，不能是 {n}。</translation>
    </message>
    <message>
        <source>Start and goal need the same number of pieces, and have {start} and {goal}.</source>
        <translation>起点和目标的棋子数必须相同，现在分别是 {start} 和 {goal}。</translation>
    </message>
    <message>
        <source>The move limit must be from 0 to {most}.</source>
        <translation>步数上限应为 0 到 {most}。</translation>
    </message>
    <message>
        <source>From {start} to {goal}.</source>
        <translation>从 {start} 到 {goal}。</translation>
    </message>
    <message>
        <source>The board has 8 rows, counted from the top, and 8 columns, counted from the left. A state gives each piece as (row,column), sorted by row and then by column.</source>
        <translation>棋盘有 8 行（从上往下数）和 8 列（从左往右数）。状态把每枚棋子写作 (行,列)，先按行、再按列排序。</translation>
    </message>
    <message>
        <source>A piece moves up, down, left or right, never diagonally.</source>
        <translation>棋子只能上下左右移动，不能斜走。</translation>
    </message>
    <message>
        <source>A jump needs a piece to pass over, and {square} is empty.</source>
        <translation>跳跃必须越过一枚棋子，而 {square} 是空的。</translation>
    </message>
    <message>
        <source>That is too far: a step goes one square, and a jump passes exactly one piece.</source>
        <translation>太远了：每次只能走一格，或恰好跳过一枚棋子。</translation>
    </message>
    <message>
        <source>each piece from the top left, going up, down, left and right</source>
        <translation>从左上角的棋子起，每枚依次向上、下、左、右</translation>
    </message>
    <message>
        <source>Jump from {a} over {over} to {b}</source>
        <translation>从 {a} 跳过 {over} 落到 {b}</translation>
    </message>
    <message>
        <source>Step from {a} to {b}</source>
        <translation>从 {a} 走到 {b}</translation>
    </message>
    <message>
        <source>Jump {a} → {b}</source>
        <translation>跳 {a} → {b}</translation>
    </message>
    <message>
        <source>Step {a} → {b}</source>
        <translation>走 {a} → {b}</translation>
    </message>
    <message>
        <source>The answer came from two-way breadth-first search.</source>
        <translation>答案由双向广度优先搜索得出。</translation>
    </message>
    <message>
        <source>The answer came from two-way search with a beam. A lower bound is the least number of moves that a position may still need. The beam, which keeps only the positions with the lowest bounds in each layer, found one path. Then the two sides pruned each position that could not give a shorter one.</source>
        <translation>求解使用的是双向搜索加集束搜索。下界表示一个局面至少还要走几步。集束搜索每层只保留下界最小的一批局面，先找到一条路径。之后两端剪枝：深度加下界太大、不可能得到更短路径的局面都被剪掉。</translation>
    </message>
    <message>
        <source>YES: 1 move</source>
        <translation>YES：1 步</translation>
    </message>
    <message>
        <source>YES: {n} moves</source>
        <translation>YES：{n} 步</translation>
    </message>
    <message>
        <source>{no}: it needs more than {n}, where the search budget ran out</source>
        <translation>{no}：所需步数多于 {n}，再往下已达搜索上限</translation>
    </message>
    <message>
        <source>and there may be a cheaper one</source>
        <translation>可能还有代价更低的</translation>
    </message>
    <message>
        <source>which is the least cost</source>
        <translation>这是最小代价</translation>
    </message>
    <message>
        <source>the least cost if the heuristic never overestimates</source>
        <translation>若启发函数从不高估，这就是最小代价</translation>
    </message>
    <message>
        <source>the least cost if the heuristic is consistent</source>
        <translation>若启发函数是一致的，这就是最小代价</translation>
    </message>
    <message>
        <source>Found a solution of length {n:,} and cost {cost}, {claim}</source>
        <translation>找到一个长度为 {n:,}、代价为 {cost} 的解，{claim}</translation>
    </message>
    <message>
        <source>NO: one side ran out of states before the two sides met</source>
        <translation>NO：两侧尚未相遇，其中一侧已无状态可取</translation>
    </message>
    <message>
        <source>NO: every move from the start leads back to it, and it is not a goal</source>
        <translation>NO：从起点出发的每一步都回到起点，而起点不是目标</translation>
    </message>
    <message>
        <source>NO: no move is possible, and the start is not a goal</source>
        <translation>NO：起点不是目标，且没有可行的走法</translation>
    </message>
    <message>
        <source>{no}, but solvable in {n}</source>
        <translation>{no}，但 {n} 步可解</translation>
    </message>
    <message>
        <source>NO within 1 move</source>
        <translation>NO，1 步之内无解</translation>
    </message>
    <message>
        <source>NO within {limit} moves</source>
        <translation>NO，{limit} 步之内无解</translation>
    </message>
    <message>
        <source>its arrays are too large to be built</source>
        <translation>数组太大，无法编译</translation>
    </message>
    <message>
        <source>{name} is used, but never defined</source>
        <translation>使用了 {name}，但没有定义</translation>
    </message>
    <message>
        <source>it could not be built</source>
        <translation>编译失败</translation>
    </message>
    <message>
        <source>It must have from 1 to {most:,} cases.</source>
        <translation>其中应有 1 到 {most:,} 组数据。</translation>
    </message>
    <message>
        <source>Case {n} stopped at the search budget.</source>
        <translation>第 {n} 组数据已达搜索上限。</translation>
    </message>
    <message>
        <source>your cases</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>It answers {kind} cases correctly, so it seems to be a program for that puzzle. Check it as one.</source>
        <translation>程序能答对{kind}题的数据，看来是为那道题写的。请改按那道题检查。</translation>
    </message>
    <message>
        <source>The input begins with a count of cases, which your program does not read.</source>
        <translation>输入以数据组数开头，而你的程序没有读取它。</translation>
    </message>
    <message>
        <source>Jug {name}</source>
        <translation>水壶 {name}</translation>
    </message>
    <message>
        <source>a list of whole numbers, such as [8, 5, 3]</source>
        <translation>整数列表，例如 [8, 5, 3]</translation>
    </message>
    <message>
        <source>a list of whole numbers, such as [8, 0, 0]</source>
        <translation>整数列表，例如 [8, 0, 0]</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>text in quotes: &quot;shares=2&quot;, &quot;any=4&quot;, &quot;total=4&quot; or amounts such as &quot;*,2,2&quot;</source>
        <translation>带引号的文本：&quot;shares=2&quot;、&quot;any=4&quot;、&quot;total=4&quot;，或各容器的量，如 &quot;*,2,2&quot;</translation>
    </message>
    <message>
        <source>one of &quot;ml&quot;, &quot;litres&quot;, &quot;gallons&quot; and &quot;none&quot;</source>
        <translation>&quot;ml&quot;、&quot;litres&quot;、&quot;gallons&quot;、&quot;none&quot; 之一</translation>
    </message>
    <message>
        <source>{name} = {capacity}</source>
        <translation>{name} = {capacity}</translation>
    </message>
    <message>
        <source>A puzzle has 2 to {most} vessels, not {n}.</source>
        <translation>容器数应为 2 到 {most}，不能是 {n}。</translation>
    </message>
    <message>
        <source>The start needs {vessels} amounts, one for each vessel, and has {n}.</source>
        <translation>初始量需要 {vessels} 个数，每个容器一个，现在有 {n} 个。</translation>
    </message>
    <message>
        <source>{name} must hold from 1 to {most}, not {amount}.</source>
        <translation>{name} 的容量应为 1 到 {most}，不能是 {amount}。</translation>
    </message>
    <message>
        <source>{name} holds {capacity}, so it cannot start with {amount}.</source>
        <translation>{name} 只能装 {capacity}，初始量不能是 {amount}。</translation>
    </message>
    <message>
        <source>With a tap there is no fixed amount to share. Choose another goal.</source>
        <translation>有水龙头时总量不固定，无法平分。请换一种目标。</translation>
    </message>
    <message>
        <source>The number of shares must be from 1 to {vessels}.</source>
        <translation>份数应为 1 到 {vessels}。</translation>
    </message>
    <message>
        <source>The goal needs {vessels} amounts, one for each vessel (* for any), and has {n}.</source>
        <translation>目标需要 {vessels} 个数，每个容器一个（* 表示任意），现在有 {n} 个。</translation>
    </message>
    <message>
        <source>Capacities: {sizes}. {goal}.</source>
        <translation>容量：{sizes}。{goal}。</translation>
    </message>
    <message>
        <source>Fill {name}</source>
        <translation>装满 {name}</translation>
    </message>
    <message>
        <source>fill {name}</source>
        <translation>装满 {name}</translation>
    </message>
    <message>
        <source>empty {name}</source>
        <translation>倒空 {name}</translation>
    </message>
    <message>
        <source>pour {a}→{b}</source>
        <translation>倒 {a}→{b}</translation>
    </message>
    <message>
        <source>is ambiguous: an earlier item has already placed it</source>
        <translation>有歧义：它的顺序已由前面的项排定</translation>
    </message>
    <message>
        <source>is ambiguous: say fill, empty or pour before the vessel</source>
        <translation>有歧义：请在容器前写 fill、empty 或 pour</translation>
    </message>
    <message>
        <source>is not a move, because this puzzle has no tap and drain</source>
        <translation>不是一种走法，因为这道题没有水龙头和排水口</translation>
    </message>
    <message>
        <source>is not a move. Write one such as “{example}”; the vessels are {names}</source>
        <translation>不是一种走法。请写成“{example}”这样的形式；容器有 {names}</translation>
    </message>
    <message>
        <source>In the move order, “{item}” {why}.</source>
        <translation>走法顺序中的“{item}”{why}。</translation>
    </message>
    <message>
        <source>Empty {name}</source>
        <translation>倒空 {name}</translation>
    </message>
    <message>
        <source>{a} → {b}</source>
        <translation>{a} → {b}</translation>
    </message>
    <message>
        <source>Fill {name} with {amount} from the tap</source>
        <translation>用水龙头装满 {name}（加入 {amount}）</translation>
    </message>
    <message>
        <source>Empty {amount} from {name} down the drain</source>
        <translation>从 {name} 倒掉 {amount}</translation>
    </message>
    <message>
        <source>Pour {amount} from {a} into {b}</source>
        <translation>从 {a} 向 {b} 倒 {amount}</translation>
    </message>
    <message>
        <source>Solve needed no search. These states form one cycle, so arithmetic gives the layers that breadth-first search would find.</source>
        <translation>求解无需搜索。这些状态构成一个环，广度优先搜索会得到的各层可以直接算出。</translation>
    </message>
    <message>
        <source>NO: all {n:,} reachable states were searched, and none is a goal</source>
        <translation>NO：已搜遍全部 {n:,} 个可达状态，没有一个是目标</translation>
    </message>
    <message>
        <source>Split in 1 pour</source>
        <translation>倒 1 次即可平分</translation>
    </message>
    <message>
        <source>Split in {n} pours</source>
        <translation>最少倒 {n} 次可平分</translation>
    </message>
    <message>
        <source>The order of the moves can be set only in pouring puzzles.</source>
        <translation>只有倒水题可以设置走法顺序。</translation>
    </message>
    <message>
        <source>From {start} to a goal.</source>
        <translation>从 {start} 到达目标。</translation>
    </message>
    <message>
        <source>as successors gives them</source>
        <translation>按 successors 给出的顺序</translation>
    </message>
    <message>
        <source>Solved in 1 move</source>
        <translation>1 步即可完成</translation>
    </message>
    <message>
        <source>Solved in {n} moves</source>
        <translation>{n} 步即可完成</translation>
    </message>
    <message>
        <source>Solved in 1 pour</source>
        <translation>倒 1 次即可完成</translation>
    </message>
    <message>
        <source>Solved in {n} pours</source>
        <translation>倒 {n} 次即可完成</translation>
    </message>
    <message>
        <source>The file is damaged: its JSON breaks off at column {n}.</source>
        <translation>文件已损坏：JSON 在第 {n} 列出错。</translation>
    </message>
    <message>
        <source>The file is not a saved puzzle.</source>
        <translation>这不是保存的谜题文件。</translation>
    </message>
    <message>
        <source>The file is in format version {version}, from a newer Pour &amp; Jump. This one reads up to version {known}.</source>
        <translation>此文件的格式版本为 {version}，来自更新的 Pour &amp; Jump。当前程序最高支持版本 {known}。</translation>
    </message>
    <message>
        <source>a whole number, such as 1</source>
        <translation>整数，例如 1</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>one of {kinds}</source>
        <translation>{kinds} 之一</translation>
    </message>
    <message>
        <source>The file is not valid Unicode: it has half a character.</source>
        <translation>文件不是有效的 Unicode：其中有不完整的字符。</translation>
    </message>
    <message>
        <source>The file has an unknown entry, “{key}”.</source>
        <translation>文件中有无法识别的项“{key}”。</translation>
    </message>
    <message>
        <source>“{key}” must be {allowed}, not {value}.</source>
        <translation>“{key}”应为{allowed}，不能是 {value}。</translation>
    </message>
    <message>
        <source>“{key}” is missing. It must be {allowed}.</source>
        <translation>缺少“{key}”，它应为{allowed}。</translation>
    </message>
    <message>
        <source>No cola case within the judge&apos;s rules takes exactly {n} pours. Choose an odd number from 1 to {most}.</source>
        <translation>在原题范围内，没有恰好要倒 {n} 次的可乐题数据。请选 1 到 {most} 之间的奇数。</translation>
    </message>
    <message>
        <source>No four-piece case takes exactly {n} moves. Choose a number from 0 to {most}.</source>
        <translation>四枚棋子时，没有恰好需要 {n} 步的数据。请选 0 到 {most} 之间的数。</translation>
    </message>
    <message>
        <source>“{goal}” is not a goal. Write shares=K, any=X, total=X, or an amount for each vessel, such as *,*,2,2.</source>
        <translation>“{goal}”不是有效的目标。请写 shares=K、any=X、total=X，或逐个写出各容器的量，如 *,*,2,2。</translation>
    </message>
    <message>
        <source>Goal: split {total} into {k} equal shares</source>
        <translation>目标：把 {total}平分成 {k} 份</translation>
    </message>
    <message>
        <source>Goal: {share} in each of {k} vessels</source>
        <translation>目标：{k} 个容器各装 {share}</translation>
    </message>
    <message>
        <source>Goal: {amount} in any vessel</source>
        <translation>目标：任一容器装有 {amount}</translation>
    </message>
    <message>
        <source>Goal: {amount} in all the vessels together</source>
        <translation>目标：所有容器共装 {amount}</translation>
    </message>
    <message>
        <source>{amount} in {name}</source>
        <translation>{name} 装 {amount}</translation>
    </message>
    <message>
        <source>Goal: any amounts at all</source>
        <translation>目标：任意的量</translation>
    </message>
    <message>
        <source>Goal: {amounts}</source>
        <translation>目标：{amounts}</translation>
    </message>
    <message>
        <source>“{word}” is too large.</source>
        <translation>“{word}”太大了。</translation>
    </message>
    <message>
        <source>This is not UTF-8 or UTF-16 text. Save the file as UTF-8.</source>
        <translation>这不是 UTF-8 或 UTF-16 文本。请把文件另存为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>“{word}” is negative.</source>
        <translation>“{word}”是负数。</translation>
    </message>
    <message>
        <source>“{word}” is not a whole number.</source>
        <translation>“{word}”不是整数。</translation>
    </message>
    <message>
        <source>“{word}” is not a number.</source>
        <translation>“{word}”不是数字。</translation>
    </message>
    <message>
        <source>“{word}” could be one number or several. Leave out thousands separators.</source>
        <translation>“{word}”可能是一个数，也可能是几个数。请去掉千位分隔符。</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>请输入一个数。</translation>
    </message>
    <message>
        <source>“{word}” is not one number.</source>
        <translation>“{word}”不止一个数。</translation>
    </message>
    <message>
        <source>NO: {total} is odd, and pours move whole {units}</source>
        <translation>NO：{total} 是奇数，而每次倒出的{units}数都是整数</translation>
    </message>
    <message>
        <source>NO: {total} is not a multiple of {k}, and pours move whole {units}</source>
        <translation>NO：{total} 不是 {k} 的倍数，而每次倒出的{units}数都是整数</translation>
    </message>
    <message>
        <source>NO: a share is {share}, and no vessel can hold that much</source>
        <translation>NO：每份是 {share}，没有容器装得下</translation>
    </message>
    <message>
        <source>NO: each share is {share}, and only {n} of the vessels can hold that much</source>
        <translation>NO：每份是 {share}，但只有 {n} 个容器装得下</translation>
    </message>
    <message>
        <source>NO: the largest vessel holds {most}, less than {amount}</source>
        <translation>NO：最大的容器只能装 {most}，不足 {amount}</translation>
    </message>
    <message>
        <source>NO: together the vessels hold {most}, less than {amount}</source>
        <translation>NO：所有容器一共只能装 {most}，不足 {amount}</translation>
    </message>
    <message>
        <source>NO: without a tap and a drain the total stays {total}</source>
        <translation>NO：没有水龙头和排水口，总量始终是 {total}</translation>
    </message>
    <message>
        <source>NO: every amount stays a multiple of {divisor}, so they cannot total {amount}</source>
        <translation>NO：各容器的量始终是 {divisor}的倍数，总量不可能是 {amount}</translation>
    </message>
    <message>
        <source>NO: {amount} does not fit in a vessel of {capacity}</source>
        <translation>NO：{capacity}的容器装不下 {amount}</translation>
    </message>
    <message>
        <source>NO: the goal has room for {most}, and all {total} must go somewhere</source>
        <translation>NO：目标最多容纳 {most}，而 {total}必须全部装下</translation>
    </message>
    <message>
        <source>NO: every move leaves a vessel empty or full, and the goal has neither</source>
        <translation>NO：每一步之后总有一个容器是空的或满的，而目标中没有这样的容器</translation>
    </message>
    <message>
        <source>NO: the goal needs {amount}, and there is only {total}</source>
        <translation>NO：目标需要 {amount}，但一共只有 {total}</translation>
    </message>
    <message>
        <source>NO: every amount stays a multiple of {divisor}, so none can be {amount}</source>
        <translation>NO：各容器的量始终是 {divisor}的倍数，不可能出现 {amount}</translation>
    </message>
    <message>
        <source>The command has a quote that is never closed.</source>
        <translation>命令中的引号没有闭合。</translation>
    </message>
    <message>
        <source>Name a program, or a command such as python sol.py.</source>
        <translation>请填写程序，或 python sol.py 这样的命令。</translation>
    </message>
    <message>
        <source>{name} is source code. Compile it with “{command}”, then check “{program}”.</source>
        <translation>{name} 是源代码。请先用“{command}”编译，再检查“{program}”。</translation>
    </message>
    <message>
        <source>There is no program called {name}.</source>
        <translation>找不到程序 {name}。</translation>
    </message>
    <message>
        <source>{name} cannot run by itself. Use “{command}”.</source>
        <translation>{name} 不能直接运行。请使用“{command}”。</translation>
    </message>
    <message>
        <source>{name} is source code that is not built here. Compile it, then check its executable, or the command that runs it.</source>
        <translation>{name} 是源代码，这里不编译这种语言。请先自行编译，再检查它的可执行文件或运行它的命令。</translation>
    </message>
    <message>
        <source>{name} is not an executable program.</source>
        <translation>{name} 不是可执行程序。</translation>
    </message>
    <message>
        <source>There is no file called {name}.</source>
        <translation>找不到文件 {name}。</translation>
    </message>
    <message>
        <source>{name} cannot be started: {why}.</source>
        <translation>无法启动 {name}：{why}。</translation>
    </message>
    <message>
        <source>The answer came from breadth-first search.</source>
        <translation>答案由广度优先搜索得出。</translation>
    </message>
    <message>
        <source>Found a solution of length {n:,}, and there may be a shorter one</source>
        <translation>找到一个 {n:,} 步的解，可能还有更短的</translation>
    </message>
    <message>
        <source>{number}. {move}: {state}</source>
        <translation>{number}. {move}：{state}</translation>
    </message>
    <message>
        <source>Stopped at the search budget</source>
        <translation>已达搜索上限，搜索停止</translation>
    </message>
    <message>
        <source>Stopped at the search budget: needs more than 1 move</source>
        <translation>已达搜索上限：所需步数多于 1</translation>
    </message>
    <message>
        <source>Stopped at the search budget: needs more than {n} moves</source>
        <translation>已达搜索上限：所需步数多于 {n}</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Cannot read {path}: {why}.</source>
        <translation>无法读取 {path}：{why}。</translation>
    </message>
    <message>
        <source>The input is larger than the limit of {n} MB.</source>
        <translation>输入超过了 {n} MB 的上限。</translation>
    </message>
    <message>
        <source>This line is far too long. Put each case on its own line.</source>
        <translation>这一行太长了。请让每组数据各占一行。</translation>
    </message>
    <message>
        <source>“{word}” is not a number. Text may stand only above the cases.</source>
        <translation>“{word}”不是数字。文字只能写在所有数据之前。</translation>
    </message>
    <message>
        <source>checkers</source>
        <translation>跳棋</translation>
    </message>
    <message>
        <source>Checkers (HDU 1401, POJ 1198, SPOJ SOLIT)</source>
        <translation>跳棋（HDU 1401、POJ 1198、SPOJ SOLIT）</translation>
    </message>
    <message>
        <source>A checkers line has 8 numbers, a row and a column for each of four pieces. This one has {n}.</source>
        <translation>跳棋题每行应有 8 个数，即四枚棋子的行号和列号。这一行有 {n} 个。</translation>
    </message>
    <message>
        <source>The columns must be in the order {order}.</source>
        <translation>各列的顺序必须是 {order}。</translation>
    </message>
    <message>
        <source>This line has an extra column: a case has {wanted} numbers, and it has {n} entries. Remove any labels, row numbers or answers.</source>
        <translation>这一行多了一列：一组数据是 {wanted} 个数，而它有 {n} 项。请去掉标签、序号或答案。</translation>
    </message>
    <message>
        <source>This start has no goal line after it.</source>
        <translation>这个起点后面缺少目标行。</translation>
    </message>
    <message>
        <source>The count of cases says {said}, but the input has {n}.</source>
        <translation>开头写明有 {said} 组数据，实际却有 {n} 组。</translation>
    </message>
    <message>
        <source>“{title}” is not a case, and no case follows it.</source>
        <translation>“{title}”不是测试数据，后面也没有数据。</translation>
    </message>
    <message>
        <source>Skipped the title on line {line}.</source>
        <translation>已跳过第 {line} 行的标题。</translation>
    </message>
    <message>
        <source>Skipped {n} title lines.</source>
        <translation>已跳过 {n} 行标题。</translation>
    </message>
    <message>
        <source>Skipped the title on line {line}: “{title}”.</source>
        <translation>已跳过第 {line} 行的标题“{title}”。</translation>
    </message>
    <message>
        <source>Skipped {n} title lines, from “{title}” to “{last}”.</source>
        <translation>已跳过从“{title}”到“{last}”的 {n} 行标题。</translation>
    </message>
    <message>
        <source>Read line {n} as a case, without its label.</source>
        <translation>第 {n} 行已去掉标签，作为一组数据读入。</translation>
    </message>
    <message>
        <source>The count of cases is at most {most}, not {n}.</source>
        <translation>数据组数最多为 {most}，不能是 {n}。</translation>
    </message>
    <message>
        <source>This case stands after the sample’s output. Remove the output.</source>
        <translation>这组数据在样例输出之后。请删去输出部分。</translation>
    </message>
    <message>
        <source>Skipped the sample’s output, from line {n}.</source>
        <translation>已跳过从第 {n} 行起的样例输出。</translation>
    </message>
    <message>
        <source>Skipped what follows 0 0 0, from line {n}.</source>
        <translation>已跳过 0 0 0 之后的内容（从第 {n} 行起）。</translation>
    </message>
    <message>
        <source>{n} for {kind}</source>
        <translation>{kind}题 {n} 个</translation>
    </message>
    <message>
        <source>The count of numbers on a line is {counts}. This one has {n}.</source>
        <translation>每行的数字个数应为：{counts}。这一行有 {n} 个。</translation>
    </message>
    <message>
        <source>cola</source>
        <translation>可乐</translation>
    </message>
    <message>
        <source>Cola (HDU 1495)</source>
        <translation>非常可乐（HDU 1495）</translation>
    </message>
    <message>
        <source>A cola line has 3 numbers, S N M. This one has {n}.</source>
        <translation>可乐题每行应有 S N M 三个数。这一行有 {n} 个。</translation>
    </message>
    <message>
        <source>A vessel cannot hold 0 ml. Only the closing 0 0 0 has zeros.</source>
        <translation>容量不能是 0 毫升。只有结束行 0 0 0 才含零。</translation>
    </message>
    <message>
        <source>A vessel holds at most {most:,} ml, or 10^18 ml where S = N + M.</source>
        <translation>容量最大为 {most:,} 毫升；S = N + M 时最大为 10^18 毫升。</translation>
    </message>
    <message>
        <source>A case has S ≠ N + M, which HDU 1495 never gives. If this is another judge’s input, name its problem in place of cola: pour1, poj3414, uva571, milk3 or boj2251.</source>
        <translation>有一组数据 S ≠ N + M，HDU 1495 不会给出这样的数据。如果这是别的题目的输入，请把 cola 换成那道题的名字：pour1、poj3414、uva571、milk3 或 boj2251。</translation>
    </message>
    <message>
        <source>Before you submit:</source>
        <translation>提交之前：</translation>
    </message>
    <message>
        <source>Simplest failing case:</source>
        <translation>最简单的出错数据：</translation>
    </message>
    <message>
        <source>Expected: {answer}</source>
        <translation>正确答案：{answer}</translation>
    </message>
    <message>
        <source>Actual: nothing</source>
        <translation>实际输出：无</translation>
    </message>
    <message>
        <source>Actual: “{answer}”</source>
        <translation>实际输出：“{answer}”</translation>
    </message>
    <message>
        <source>It fails only after other cases.</source>
        <translation>只有先运行其他数据，这组数据才会出错。</translation>
    </message>
    <message>
        <source>That answer is right: the fault comes after it.</source>
        <translation>这个答案是对的，程序是在输出它之后出错的。</translation>
    </message>
    <message>
        <source>This input is enough:</source>
        <translation>用以下输入即可复现：</translation>
    </message>
    <message>
        <source>access violation</source>
        <translation>非法内存访问</translation>
    </message>
    <message>
        <source>illegal instruction</source>
        <translation>非法指令</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>integer overflow</source>
        <translation>整数溢出</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>栈溢出</translation>
    </message>
    <message>
        <source>heap corruption</source>
        <translation>堆损坏</translation>
    </message>
    <message>
        <source>aborted, or a buffer overrun</source>
        <translation>程序异常终止，或缓冲区溢出</translation>
    </message>
    <message>
        <source>a crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>{name} (0x{status:X})</source>
        <translation>{name}（0x{status:X}）</translation>
    </message>
    <message>
        <source>exit status {status}</source>
        <translation>退出码 {status}</translation>
    </message>
    <message>
        <source>{name} cannot be started: a DLL or shared library that it needs is missing or incompatible. Build it with -static, or check its source file.</source>
        <translation>无法启动 {name}：它需要的 DLL 或共享库缺失或不匹配。请用 -static 编译，或改为检查它的源文件。</translation>
    </message>
    <message>
        <source>the number of lines is {n:,}, and should be {cases:,}</source>
        <translation>输出了 {n:,} 行，应为 {cases:,} 行</translation>
    </message>
    <message>
        <source>{n:,} of {total:,} cases failed</source>
        <translation>{total:,} 组中有 {n:,} 组未通过</translation>
    </message>
    <message>
        <source>in its output {fault}, which {judge} forbids</source>
        <translation>输出中{fault}，{judge} 不允许这样</translation>
    </message>
    <message>
        <source>all {total:,} cases are right</source>
        <translation>全部 {total:,} 组都正确</translation>
    </message>
    <message>
        <source>it printed more than {n} MB</source>
        <translation>输出超过 {n} MB</translation>
    </message>
    <message>
        <source>It answered no case. It was checked as a program for {kind}.</source>
        <translation>程序一组数据也没有答出。本次是按{kind}题检查的。</translation>
    </message>
    <message>
        <source>It says YES exactly when at most {n} moves are needed, but the limit is {limit}: its depth limit is wrong.</source>
        <translation>程序恰好在所需步数不超过 {n} 时输出 YES，而步数上限是 {limit}：搜索深度有误。</translation>
    </message>
    <message>
        <source>It prints “{actual}” for {expected}: the letter case is wrong, and the judge wants capitals.</source>
        <translation>程序把 {expected} 输出成了“{actual}”：大小写不对，评测系统要求大写。</translation>
    </message>
    <message>
        <source>It printed the right answer first, so it fails while ending. Does main return 0?</source>
        <translation>程序已输出正确答案，是在退出时出错的。main 返回 0 了吗？</translation>
    </message>
    <message>
        <source>Your program reads a count of cases first, but this problem has no count.</source>
        <translation>你的程序先读取了数据组数，但本题的输入没有组数。</translation>
    </message>
    <message>
        <source>all {total:,} cases are right as {style} input</source>
        <translation>按 {style} 的输入格式，{total:,} 组数据全部正确</translation>
    </message>
    <message>
        <source>row {n}</source>
        <translation>第 {n} 行</translation>
    </message>
    <message>
        <source>column {n}</source>
        <translation>第 {n} 列</translation>
    </message>
    <message>
        <source>{n} of the {total} failing cases have a piece in {line}. Is its test for that edge of the board right?</source>
        <translation>{total} 组出错的数据中，有 {n} 组在{line}有棋子。程序对这条边界的判断对吗？</translation>
    </message>
    <message>
        <source>Every wrong answer is NO where there is a solution, even where plain steps are enough. A depth-first search does this, since it marks a position as seen before it has found the shortest path there. Does yours use a queue, and move every piece?</source>
        <translation>所有错误答案都是在有解时输出了 NO，即使不需要跳跃也是如此。深度优先搜索就会这样，因为它还没找到通往某个局面的最短路径，就把该局面标记为见过。你的搜索用的是队列吗？每枚棋子都尝试移动了吗？</translation>
    </message>
    <message>
        <source>the number of answers is {n:,}, and should be {cases:,}</source>
        <translation>答案个数是 {n:,}，应为 {cases:,}</translation>
    </message>
    <message>
        <source>one case</source>
        <translation>一组数据</translation>
    </message>
    <message>
        <source>{n:.1f} s, mostly of sleeping or waiting</source>
        <translation>{n:.1f} 秒（大部分在休眠或等待）</translation>
    </message>
    <message>
        <source>{n:.1f} s of processor time</source>
        <translation>{n:.1f} 秒处理器时间</translation>
    </message>
    <message>
        <source>{what} had not ended after {spent}; {limit}</source>
        <translation>{what}用了 {spent}仍未结束；{limit}</translation>
    </message>
    <message>
        <source>it used more than {n:,.0f} MB of memory; {limit}</source>
        <translation>占用内存超过 {n:,.0f} MB；{limit}</translation>
    </message>
    <message>
        <source>it printed more than {n} MB to standard error</source>
        <translation>向标准错误输出了超过 {n} MB</translation>
    </message>
    <message>
        <source>it wrote more than {n} MB of files</source>
        <translation>写入的文件超过 {n} MB</translation>
    </message>
    <message>
        <source>one run of {n} large cases</source>
        <translation>含 {n} 组大数据的一次运行</translation>
    </message>
    <message>
        <source>the slowest case</source>
        <translation>最慢的一组数据</translation>
    </message>
    <message>
        <source>The time is close: {what} took {n:.1f} s, and {limit}. The judge’s machine may be quicker or slower than yours.</source>
        <translation>时间接近上限：{what}用了 {n:.1f} 秒，而 {limit}。评测机可能比你的电脑快，也可能更慢。</translation>
    </message>
    <message>
        <source>In total, {cases:,} cases took {n:.1f} s; {limit}. That is for a whole run, but how many cases the judge sends is unknown, so this may or may not be too slow.</source>
        <translation>{cases:,} 组数据共用了 {n:.1f} 秒；{limit}。这是整次运行的时限，但评测机有多少组数据并不清楚，所以不一定超时。</translation>
    </message>
    <message>
        <source>Its memory grows from case to case: {cases:,} cases in one run passed {n:,.0f} MB, and {limit}. How many cases it sends is unknown.</source>
        <translation>内存随数据组数增长：一次运行 {cases:,} 组数据就超过了 {n:,.0f} MB，而 {limit}。评测机有多少组数据并不清楚。</translation>
    </message>
    <message>
        <source>The memory is close: it used {n:,.0f} MB, and {limit}. Judges measure it in different ways.</source>
        <translation>内存接近上限：用了 {n:,.0f} MB，而 {limit}。各评测机的计量方式不同。</translation>
    </message>
    <message>
        <source>all the cases that were run</source>
        <translation>已运行的全部数据</translation>
    </message>
    <message>
        <source>Processor time (sleep counts too): {n:.2f} s for {what}; {limit}.</source>
        <translation>处理器时间（休眠也计入）：{what}用了 {n:.2f} 秒；{limit}。</translation>
    </message>
    <message>
        <source>{n:,.1f} MB</source>
        <translation>{n:,.1f} MB</translation>
    </message>
    <message>
        <source>the run was too short to measure</source>
        <translation>运行时间太短，未能测得</translation>
    </message>
    <message>
        <source>Peak memory: {amount}; {limit}.</source>
        <translation>内存峰值：{amount}；{limit}。</translation>
    </message>
    <message>
        <source>Every wrong answer is exactly one too small.</source>
        <translation>每个错误答案都恰好小了 1。</translation>
    </message>
    <message>
        <source>Every wrong answer is exactly one too large.</source>
        <translation>每个错误答案都恰好大了 1。</translation>
    </message>
    <message>
        <source>Every wrong answer is too small.</source>
        <translation>每个错误答案都偏小。</translation>
    </message>
    <message>
        <source>Every wrong answer is too large, so the path found is not the shortest, or its moves are miscounted.</source>
        <translation>错误的答案都偏大，说明找到的路径不是最短的，或者步数数错了。</translation>
    </message>
    <message>
        <source>The usual causes are an array that is far larger than it needs to be, and a search or recursion that does not mark the states it has seen.</source>
        <translation>常见原因是数组开得远大于需要，或者搜索、递归没有标记已见过的状态。</translation>
    </message>
    <message>
        <source>Every wrong answer is too large.</source>
        <translation>每个错误答案都偏大。</translation>
    </message>
    <message>
        <source>{n:,} of the first {total:,} cases failed</source>
        <translation>前 {total:,} 组数据中有 {n:,} 组出错</translation>
    </message>
    <message>
        <source>a sample of {n:,} cases is right, but it is too slow to be run on all {total:,}</source>
        <translation>抽查的 {n:,} 组数据都正确，但程序太慢，无法运行全部 {total:,} 组</translation>
    </message>
    <message>
        <source>It prints “{actual}” for “{expected}”: the letter case is wrong.</source>
        <translation>程序把“{expected}”输出成了“{actual}”：大小写不对。</translation>
    </message>
    <message>
        <source>The failing case passes when run alone, so most likely state leaks between cases. Does it reset every array, queue and counter for each case?</source>
        <translation>出错的那组数据单独运行时是对的，多半是各组数据之间有状态残留。每组数据是否都重置了所有数组、队列和计数器？</translation>
    </message>
    <message>
        <source>Apart from that, answers that were wrong: {n:,}.</source>
        <translation>此外还有 {n:,} 组答案错误。</translation>
    </message>
    <message>
        <source>Checking then ended at {case} with {verdict}: {reason}.</source>
        <translation>随后检查在 {case} 处因 {verdict} 而结束：{reason}。</translation>
    </message>
    <message>
        <source>It prints blank lines, and the judge expects none.</source>
        <translation>程序输出了空行，而评测系统不允许有空行。</translation>
    </message>
    <message>
        <source>It prints all its answers on one line. Each needs a line of its own.</source>
        <translation>所有答案都输出在同一行。每个答案应各占一行。</translation>
    </message>
    <message>
        <source>It answers only the first case. It should go on reading cases.</source>
        <translation>程序只回答了第一组数据，应当继续读入后面的数据。</translation>
    </message>
    <message>
        <source>It wrote nothing to {name}.out or standard output.</source>
        <translation>程序没有向 {name}.out 或标准输出写入任何内容。</translation>
    </message>
    <message>
        <source>It printed nothing to standard output.</source>
        <translation>程序没有向标准输出写入任何内容。</translation>
    </message>
    <message>
        <source>The output ends with “{line}”.</source>
        <translation>输出的最后一行是“{line}”。</translation>
    </message>
    <message>
        <source>The answer was right, but it went on. Does it stop after one case?</source>
        <translation>答案正确，但程序没有结束。处理完一组数据后，程序会退出吗？</translation>
    </message>
    <message>
        <source>The answers were right, but it went on. Does it stop after the last case?</source>
        <translation>答案都正确，但程序没有结束。处理完最后一组数据后，程序会退出吗？</translation>
    </message>
    <message>
        <source>The answers were right, but it went on. Does it stop at {line}?</source>
        <translation>答案都正确，但程序没有结束。读到 {line} 时，程序会退出吗？</translation>
    </message>
    <message>
        <source>The answers were right, but it went on. Does it stop at the end of the input?</source>
        <translation>答案都正确，但程序没有结束。读到输入末尾（EOF）时，程序会退出吗？</translation>
    </message>
    <message>
        <source>Its input style seems to be “{style}”, so it was run in that.</source>
        <translation>程序的输入格式看来是“{style}”，因此按这种格式运行。</translation>
    </message>
    <message>
        <source>A clue: it fails most on “{families}”, while other families pass.</source>
        <translation>线索：程序在“{families}”这类数据上错得最多，而其他类别能通过。</translation>
    </message>
    <message>
        <source>    {score} {family} ({n:,} not reached)</source>
        <translation>    {score} {family}（另有 {n:,} 组未测到）</translation>
    </message>
    <message>
        <source>The input style was “{style}”. Is that what it reads?</source>
        <translation>本次的输入格式是“{style}”。程序是按这种格式读入的吗？</translation>
    </message>
    <message>
        <source>The end of standard error:</source>
        <translation>标准错误输出的末尾：</translation>
    </message>
    <message>
        <source>The first errors:</source>
        <translation>最先出现的错误：</translation>
    </message>
    <message>
        <source>Cases passed, by family of similar cases:</source>
        <translation>各类数据的通过情况：</translation>
    </message>
    <message>
        <source>    {score} {family}</source>
        <translation>    {score} {family}</translation>
    </message>
    <message>
        <source>the sample and short cases</source>
        <translation>样例和步数少的数据</translation>
    </message>
    <message>
        <source>start = goal</source>
        <translation>起点即目标</translation>
    </message>
    <message>
        <source>pieces listed in another order</source>
        <translation>棋子顺序不同</translation>
    </message>
    <message>
        <source>exactly 8 moves</source>
        <translation>恰好 8 步</translation>
    </message>
    <message>
        <source>exactly 9 moves</source>
        <translation>恰好 9 步</translation>
    </message>
    <message>
        <source>a jump needed, in each direction</source>
        <translation>必须跳跃（四个方向）</translation>
    </message>
    <message>
        <source>every edge and corner</source>
        <translation>各条边和各个角</translation>
    </message>
    <message>
        <source>a case repeated</source>
        <translation>重复的数据</translation>
    </message>
    <message>
        <source>far beyond the limit</source>
        <translation>远超步数上限</translation>
    </message>
    <message>
        <source>no jumping two pieces</source>
        <translation>不能一次跳过两枚棋子</translation>
    </message>
    <message>
        <source>each jump of a chain is a move</source>
        <translation>连跳时每跳算一步</translation>
    </message>
    <message>
        <source>no diagonal steps</source>
        <translation>不能斜着走</translation>
    </message>
    <message>
        <source>no diagonal jumps</source>
        <translation>不能斜着跳</translation>
    </message>
    <message>
        <source>no wrapping round an edge</source>
        <translation>不能从一边绕到另一边</translation>
    </message>
    <message>
        <source>no running on into the next row</source>
        <translation>不能从行尾进入下一行</translation>
    </message>
    <message>
        <source>no landing on a piece</source>
        <translation>不能落在棋子上</translation>
    </message>
    <message>
        <source>no jumping an empty square</source>
        <translation>不能跳过没有棋子的格子</translation>
    </message>
    <message>
        <source>S is odd</source>
        <translation>S 为奇数</translation>
    </message>
    <message>
        <source>S is even, but the answer is NO</source>
        <translation>S 为偶数但无解</translation>
    </message>
    <message>
        <source>equal cups</source>
        <translation>两个杯子一样大</translation>
    </message>
    <message>
        <source>N &lt; M, solvable</source>
        <translation>N &lt; M，有解</translation>
    </message>
    <message>
        <source>N &gt; M, solvable</source>
        <translation>N &gt; M，有解</translation>
    </message>
    <message>
        <source>{one} {other}</source>
        <translation>{one}{other}</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>A picture of the table holds at most {most:,} steps, and this table has {n:,}. Go back to an earlier step, or export the table as CSV.</source>
        <translation>表格图片最多容纳 {most:,} 步，而此表有 {n:,} 步。请回到较早的一步，或将表格导出为 CSV。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>测试数据</translation>
    </message>
    <message>
        <source>Copy answers</source>
        <translation>复制答案</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Answer the rest</source>
        <translation>求解其余</translation>
    </message>
    <message>
        <source>Paste, open or drop judge input to list its cases here.</source>
        <translation>粘贴、打开或拖入测试数据，各组数据会列在这里。</translation>
    </message>
    <message>
        <source>Cases marked ? stopped at the search budget: {n:,}.</source>
        <translation>标有 ? 的 {n:,} 组数据已达搜索上限。</translation>
    </message>
    <message>
        <source>Answered {done:,} of {total:,}.</source>
        <translation>共 {total:,} 组，已求解 {done:,} 组。</translation>
    </message>
    <message>
        <source>Copied the answers.</source>
        <translation>已复制答案。</translation>
    </message>
    <message>
        <source>Save Answers</source>
        <translation>保存答案</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Saved {path}.</source>
        <translation>已保存 {path}。</translation>
    </message>
    <message>
        <source>HDU: all cases in one run</source>
        <translation>HDU：一次运行读入所有数据</translation>
    </message>
    <message>
        <source>POJ: one case a run</source>
        <translation>POJ：每次运行读入一组数据</translation>
    </message>
    <message>
        <source>SPOJ: a count, then the cases</source>
        <translation>SPOJ：先给组数，再给数据</translation>
    </message>
    <message>
        <source>Check My Program</source>
        <translation>检查我的程序</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Input style</source>
        <translation>输入格式</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Your score: {score} of {total}.</source>
        <translation>得分：{total} 题答对 {score} 题。</translation>
    </message>
    <message>
        <source>Question {n} of {total}</source>
        <translation>第 {n} 题，共 {total} 题</translation>
    </message>
    <message>
        <source>My trace</source>
        <translation>我的搜索过程</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Write the states in the order taken, beginning with {start}.</source>
        <translation>按取出的顺序写下各状态，从 {start} 开始。</translation>
    </message>
    <message>
        <source>Or click them on the map.</source>
        <translation>也可以在地图上依次点击。</translation>
    </message>
    <message>
        <source>Switch to these rules</source>
        <translation>改用这些规则</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Another quiz</source>
        <translation>再测一次</translation>
    </message>
    <message>
        <source>Nothing to review. Try the quiz on another search.</source>
        <translation>没有需要复习的内容。换一种搜索再测测吧。</translation>
    </message>
    <message>
        <source>To review:</source>
        <translation>建议再看看：</translation>
    </message>
    <message>
        <source>Which state is taken next?</source>
        <translation>接下来取出哪个状态？</translation>
    </message>
    <message>
        <source>If the queues are equally long, the start’s goes first.</source>
        <translation>两个队列一样长时，起点端先扩展。</translation>
    </message>
    <message>
        <source>Which of these moves from {state} add to the {frontier}? Tick all that do.</source>
        <translation>从 {state} 出发，哪些走法会向{frontier}加入状态？请全部勾选。</translation>
    </message>
    <message>
        <source>stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>{key})   {choice}</source>
        <translation>{key})   {choice}</translation>
    </message>
    <message>
        <source>Which state comes next: step through the search, and watch which state is taken.</source>
        <translation>下一个是哪个状态：单步执行搜索，观察每次取出哪个状态。</translation>
    </message>
    <message>
        <source>Why repeats are skipped: tick Repeats in the Tree, and step by single moves.</source>
        <translation>为什么跳过重复状态：在“树”中勾选“重复状态”，并把步长设为一种走法。</translation>
    </message>
    <message>
        <source>An entry that is dropped does not count.</source>
        <translation>被丢弃的条目不算。</translation>
    </message>
    <message>
        <source>Which state does the search enter next from {state}?</source>
        <translation>从 {state} 出发，搜索接下来进入哪个状态？</translation>
    </message>
    <message>
        <source>The current path ends: {states}</source>
        <translation>当前路径的末段：{states}</translation>
    </message>
    <message>
        <source>The moves are listed in the order in which they are tried.</source>
        <translation>各走法按尝试的顺序列出。</translation>
    </message>
    <message>
        <source>That state has been taken already.</source>
        <translation>这个状态已经取出过了。</translation>
    </message>
    <message>
        <source>It comes up first, but is dropped, because it has been expanded already.</source>
        <translation>它排在最前，但已经扩展过，所以被丢弃。</translation>
    </message>
    <message>
        <source>{state} has {letter} = {score}, but {other} has {letter} = {less}.</source>
        <translation>{state} 的 {letter} = {score}，而 {other} 的 {letter} = {less}。</translation>
    </message>
    <message>
        <source>{state} is not added.</source>
        <translation>{state} 不会加入。</translation>
    </message>
    <message>
        <source>You left out {state}.</source>
        <translation>你漏了 {state}。</translation>
    </message>
    <message>
        <source>{move}:  {state}</source>
        <translation>{move}：{state}</translation>
    </message>
    <message>
        <source>Seen so far: {states}</source>
        <translation>见过：{states}</translation>
    </message>
    <message>
        <source>Seen so far, among others: {states}</source>
        <translation>见过（部分）：{states}</translation>
    </message>
    <message>
        <source>Check My Program still has the report.</source>
        <translation>报告仍保留在“检查我的程序”中。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>没有输出</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>应为</translation>
    </message>
    <message>
        <source>Your program printed</source>
        <translation>你的程序输出</translation>
    </message>
    <message>
        <source>Simplest failing case</source>
        <translation>最简单的出错数据</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Before you submit</source>
        <translation>提交之前</translation>
    </message>
    <message>
        <source>Details ▸</source>
        <translation>详细信息 ▸</translation>
    </message>
    <message>
        <source>Details ▾</source>
        <translation>详细信息 ▾</translation>
    </message>
    <message>
        <source>sol.cpp, Main.java, sol.py, an executable or a command</source>
        <translation>sol.cpp、Main.java、sol.py、可执行文件或命令</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>the built-in cases, or a file of your own</source>
        <translation>内置数据，或你自己的文件</translation>
    </message>
    <message>
        <source>Detect the input style</source>
        <translation>自动判断输入格式</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存限制</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Run it as a search problem</source>
        <translation>作为搜索问题运行</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>The judge’s time</source>
        <translation>按评测机的时限</translation>
    </message>
    <message>
        <source>The judge’s memory</source>
        <translation>按评测机的内存限制</translation>
    </message>
    <message>
        <source>Play the failing case</source>
        <translation>演示出错的数据</translation>
    </message>
    <message>
        <source>Play program’s moves</source>
        <translation>演示程序的操作</translation>
    </message>
    <message>
        <source>Save the failing input…</source>
        <translation>保存出错的输入…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>This looks like a search problem, not a contest program. Nothing has been run.</source>
        <translation>这看起来是一个搜索问题，而不是竞赛程序。尚未运行任何代码。</translation>
    </message>
    <message>
        <source>Press Check to run this program. Nothing has been run yet.</source>
        <translation>按“检查”运行这个程序。目前尚未运行任何代码。</translation>
    </message>
    <message>
        <source>Which problem does it solve? Few of its answers fit “{problem}”. Choose the problem, and press Check.</source>
        <translation>程序解的是哪道题？它的答案大多不符合“{problem}”。请选择题目，再按“检查”。</translation>
    </message>
    <message>
        <source>Save the file in your editor to reload it.</source>
        <translation>在编辑器中保存文件即可重新载入。</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>Hide text</source>
        <translation>隐藏文本</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Choose or drop your source file. It is checked again each time you save it.</source>
        <translation>选择或拖入你的源文件。每次保存后都会重新检查。</translation>
    </message>
    <message>
        <source>Choose Your Program</source>
        <translation>选择你的程序</translation>
    </message>
    <message>
        <source>Choose Your Cases</source>
        <translation>选择你的数据</translation>
    </message>
    <message>
        <source>Running your program…</source>
        <translation>正在运行你的程序…</translation>
    </message>
    <message>
        <source>Cancelled: your program was stopped.</source>
        <translation>已取消，你的程序已被终止。</translation>
    </message>
    <message>
        <source>Save the Failing Input</source>
        <translation>保存出错的输入</translation>
    </message>
    <message>
        <source>Your program fails on this case, and this is a right answer.</source>
        <translation>你的程序在这组数据上出错，这里演示的是一个正确答案。</translation>
    </message>
    <message>
        <source>The judge expects {expected}; your program gave no answer.</source>
        <translation>正确答案是 {expected}，你的程序没有给出答案。</translation>
    </message>
    <message>
        <source>The judge expects {expected}; your program printed “{actual}”.</source>
        <translation>正确答案是 {expected}，你的程序输出了“{actual}”。</translation>
    </message>
    <message>
        <source>Your program’s moves.</source>
        <translation>你的程序输出的操作。</translation>
    </message>
    <message>
        <source>No pieces.</source>
        <translation>没有棋子。</translation>
    </message>
    <message>
        <source>Pieces on {squares}.</source>
        <translation>棋子位于 {squares}。</translation>
    </message>
    <message>
        <source>{square} has a piece.</source>
        <translation>{square} 有棋子。</translation>
    </message>
    <message>
        <source>{square} is empty.</source>
        <translation>{square} 是空的。</translation>
    </message>
    <message>
        <source>That piece cannot move.</source>
        <translation>这枚棋子无路可走。</translation>
    </message>
    <message>
        <source>Pick a piece first, then one of its marked squares.</source>
        <translation>请先选一枚棋子，再选一个标出的格子。</translation>
    </message>
    <message>
        <source>{square} already has a piece.</source>
        <translation>{square} 上已经有棋子了。</translation>
    </message>
    <message>
        <source>{title} board</source>
        <translation>{title}棋盘</translation>
    </message>
    <message>
        <source>{title}, as row and column pairs</source>
        <translation>{title}，按行号、列号成对填写</translation>
    </message>
    <message>
        <source>(row,column) (row,column) …</source>
        <translation>(行,列) (行,列) …</translation>
    </message>
    <message>
        <source>Clear the {title} board</source>
        <translation>清空{title}棋盘</translation>
    </message>
    <message>
        <source>{placed} of {pieces}</source>
        <translation>{placed} / {pieces} 枚</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <translation>{name}：{cause}</translation>
    </message>
    <message>
        <source>⚠ {problem}</source>
        <translation>⚠ {problem}</translation>
    </message>
    <message>
        <source>All {n} are placed. Drag a piece, or click one to remove it.</source>
        <translation>{n} 枚棋子已放齐。可以拖动棋子，或单击将其拿走。</translation>
    </message>
    <message>
        <source>Too many pieces: remove {n}, or allow more under More rules.</source>
        <translation>棋子太多：请拿走 {n} 枚，或在“更多规则”中增加棋子数。</translation>
    </message>
    <message>
        <source>1 piece is missing. Click a square to place it.</source>
        <translation>还差 1 枚棋子。单击格子即可放置。</translation>
    </message>
    <message>
        <source>{n} pieces are missing. Click squares to place them.</source>
        <translation>还差 {n} 枚棋子。单击格子即可放置。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Edit the {title} board</source>
        <translation>编辑{title}棋盘</translation>
    </message>
    <message>
        <source>Rings mark the goal, and squares are (row,column). Click a small board to edit.</source>
        <translation>圆环标出目标，格子写作 (行,列)。单击小棋盘可编辑。</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>步数上限</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Six far apart can take some seconds.</source>
        <translation>6 枚且相距较远时，求解可能需要几秒。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>棋子数</translation>
    </message>
    <message>
        <source>Each bar counts the positions first reached at one depth, from either end.</source>
        <translation>每个条形表示从某一端出发、在某一深度首次到达的局面数。</translation>
    </message>
    <message>
        <source>That is shorter than the beam’s path. A bound never overestimates, so no shorter path was pruned.</source>
        <translation>这比集束搜索找到的路径更短。下界从不高估，所以不会剪掉更短的路径。</translation>
    </message>
    <message>
        <source>Positions at depth {depth} from the start: {n:,}</source>
        <translation>距起点 {depth} 步的局面：{n:,} 个</translation>
    </message>
    <message>
        <source>Positions at depth {depth} from the goal: {n:,}</source>
        <translation>距目标 {depth} 步的局面：{n:,} 个</translation>
    </message>
    <message>
        <source>{count} kept</source>
        <translation>{count}（剪枝后）</translation>
    </message>
    <message>
        <source>Positions seen: {n:,}.</source>
        <translation>见过的局面：{n:,} 个。</translation>
    </message>
    <message>
        <source>The budget ran out before the two searches met.</source>
        <translation>两端还没相遇，就已达搜索上限。</translation>
    </message>
    <message>
        <source>The searches meet at depth {a} from the start and {b} from the goal, at {squares}.</source>
        <translation>两端在距起点 {a} 步、距目标 {b} 步处相遇，局面为 {squares}。</translation>
    </message>
    <message>
        <source>moves found by the beam alone: {n}</source>
        <translation>仅由集束搜索走过的步数：{n}</translation>
    </message>
    <message>
        <source>Each bar counts positions at one depth; a faint one, only those kept.</source>
        <translation>每个条形表示某一深度的局面数；浅色条形只计剪枝后保留的局面。</translation>
    </message>
    <message>
        <source>None of them led to a shorter path, so the beam’s is a shortest one.</source>
        <translation>这些局面都得不到更短的路径，所以集束搜索找到的就是最短路径。</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>从起点出发</translation>
    </message>
    <message>
        <source>From the goal</source>
        <translation>从目标出发</translation>
    </message>
    <message>
        <source>meeting</source>
        <translation>相遇局面</translation>
    </message>
    <message>
        <source>Every state is a goal.</source>
        <translation>每个状态都是目标。</translation>
    </message>
    <message>
        <source>No goal fits in the vessels.</source>
        <translation>在这些容器的容量范围内，不存在目标状态。</translation>
    </message>
    <message>
        <source>An even sample of {n:,} states is drawn.</source>
        <translation>图中只画出均匀抽取的 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>Each point is a state: {across} holds more toward the right, and {up} toward the top. A move rolls straight to an edge, like a billiard ball.</source>
        <translation>每个点是一个状态：越靠右 {across} 越多，越靠上 {up} 越多。每一步都像台球一样沿直线滚到边上。</translation>
    </message>
    <message>
        <source>The green lines are goals.</source>
        <translation>绿线是目标。</translation>
    </message>
    <message>
        <source>The green diamonds are goals.</source>
        <translation>绿色菱形是目标。</translation>
    </message>
    <message>
        <source>The grey lines are all the pours that can be made.</source>
        <translation>灰线是所有可能的倒法。</translation>
    </message>
    <message>
        <source>The arrows are the latest {n} moves.</source>
        <translation>箭头是最近的 {n} 步。</translation>
    </message>
    <message>
        <source>The arrows are the solution.</source>
        <translation>箭头是解法。</translation>
    </message>
    <message>
        <source>{name} full</source>
        <translation>{name} 满</translation>
    </message>
    <message>
        <source>{name} empty</source>
        <translation>{name} 空</translation>
    </message>
    <message>
        <source>Depth: moves from the start</source>
        <translation>深度：距起点的步数</translation>
    </message>
    <message>
        <source>{state}: a goal, at depth {depth:,}</source>
        <translation>{state}：目标，深度 {depth:,}</translation>
    </message>
    <message>
        <source>{state}: first reached at depth {depth:,}</source>
        <translation>{state}：在深度 {depth:,} 首次到达</translation>
    </message>
    <message>
        <source>{state}: a goal that the search has not reached</source>
        <translation>{state}：搜索尚未到达的目标</translation>
    </message>
    <message>
        <source>“{unit}” is not a unit. Write ml, litres, gallons or none.</source>
        <translation>“{unit}”不是单位。请写 ml、litres、gallons 或 none。</translation>
    </message>
    <message>
        <source>millilitres</source>
        <translation>毫升</translation>
    </message>
    <message>
        <source>litres</source>
        <translation>升</translation>
    </message>
    <message>
        <source>gallons</source>
        <translation>加仑</translation>
    </message>
    <message>
        <source>units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>毫升</translation>
    </message>
    <message>
        <source>L</source>
        <translation>升</translation>
    </message>
    <message>
        <source>gal</source>
        <translation>加仑</translation>
    </message>
    <message>
        <source>{n} ml</source>
        <translation>{n} 毫升</translation>
    </message>
    <message>
        <source>{n} litre</source>
        <translation>{n} 升</translation>
    </message>
    <message>
        <source>{n} litres</source>
        <translation>{n} 升</translation>
    </message>
    <message>
        <source>{n} gallon</source>
        <translation>{n} 加仑</translation>
    </message>
    <message>
        <source>{n} gallons</source>
        <translation>{n} 加仑</translation>
    </message>
    <message>
        <source>{n} {unit}</source>
        <translation>{n} {unit}</translation>
    </message>
    <message>
        <source>Number of vessels</source>
        <translation>容器数</translation>
    </message>
    <message>
        <source>Vessels</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Tap and drain</source>
        <translation>水龙头和排水口</translation>
    </message>
    <message>
        <source>Starting amounts</source>
        <translation>初始量</translation>
    </message>
    <message>
        <source>Kind of goal</source>
        <translation>目标类型</translation>
    </message>
    <message>
        <source>Outside the contest problem’s range, which is S = N + M ≤ 100.</source>
        <translation>已超出原题的范围（S = N + M ≤ 100）。</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>无单位</translation>
    </message>
    <message>
        <source>In jug {name}</source>
        <translation>水壶 {name} 中</translation>
    </message>
    <message>
        <source>Equal shares</source>
        <translation>平分成几份</translation>
    </message>
    <message>
        <source>In any vessel</source>
        <translation>任一容器中</translation>
    </message>
    <message>
        <source>Total of all</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>In each vessel</source>
        <translation>逐个指定</translation>
    </message>
    <message>
        <source>{name}, in {unit}</source>
        <translation>{name}，单位为{unit}</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>all empty</source>
        <translation>全部为空</translation>
    </message>
    <message>
        <source>only {name} full</source>
        <translation>只有 {name} 装满</translation>
    </message>
    <message>
        <source>such as {pattern}</source>
        <translation>例如 {pattern}</translation>
    </message>
    <message>
        <source>The first goal lies at depth {depth:,}. States up to that depth: {n:,}.</source>
        <translation>最近的目标在深度 {depth:,}。到该深度为止共有 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>Every reachable state was seen, {n:,} in all, and none is a goal.</source>
        <translation>已搜遍全部 {n:,} 个可达状态，没有一个是目标。</translation>
    </message>
    <message>
        <source>Only the first {n:,} states were searched: the reason holds for all.</source>
        <translation>只搜索了前 {n:,} 个状态，无解的理由对所有状态都成立。</translation>
    </message>
    <message>
        <source>The budget ran out after depth {depth:,} and {n:,} states.</source>
        <translation>搜索到深度 {depth:,}、共 {n:,} 个状态后，已达搜索上限。</translation>
    </message>
    <message>
        <source>States at depth {depth}: {n:,}</source>
        <translation>深度 {depth} 的状态：{n:,} 个</translation>
    </message>
    <message>
        <source>States at depths {first:,} to {last:,}: {n:,}</source>
        <translation>深度 {first:,} 到 {last:,} 的状态：{n:,} 个</translation>
    </message>
    <message>
        <source>Each bar counts the states first reached at one depth.</source>
        <translation>每个条形表示在某一深度首次到达的状态数。</translation>
    </message>
    <message>
        <source>Each bar adds up {n:,} layers.</source>
        <translation>每个条形是 {n:,} 层的合计。</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>水龙头</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>Cup {name}</source>
        <translation>杯子 {name}</translation>
    </message>
    <message>
        <source>Bottle S</source>
        <translation>瓶子 S</translation>
    </message>
    <message>
        <source>{goal}.</source>
        <translation>{goal}。</translation>
    </message>
    <message>
        <source>Water goes from the tap into a vessel, and from a vessel down the drain.</source>
        <translation>水只能从水龙头流进容器，或从容器倒进排水口。</translation>
    </message>
    <message>
        <source>{name} is already full.</source>
        <translation>{name} 已经满了。</translation>
    </message>
    <message>
        <source>Every other vessel is full.</source>
        <translation>其他容器都满了。</translation>
    </message>
    <message>
        <source>{name} is empty. Pick a vessel with something in it.</source>
        <translation>{name} 是空的。请选一个不空的容器。</translation>
    </message>
    <message>
        <source>There is no solution to export. {verdict}.</source>
        <translation>没有可导出的解。{verdict}。</translation>
    </message>
    <message>
        <source>A GIF of this size takes at most {most} moves, and this solution has {n}.</source>
        <translation>此尺寸的 GIF 最多容纳 {most} 步，而此解有 {n} 步。</translation>
    </message>
    <message>
        <source>A sheet takes at most {most} moves, and this solution has {n}.</source>
        <translation>步骤图最多容纳 {most} 步，而这个解有 {n} 步。</translation>
    </message>
    <message>
        <source>A worksheet takes at most {most} cases, and there are {n:,}.</source>
        <translation>练习卷最多容纳 {most} 题，现有 {n:,} 题。</translation>
    </message>
    <message>
        <source>{title}: worksheet</source>
        <translation>{title}：练习卷</translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <translation>姓名：______________________</translation>
    </message>
    <message>
        <source>This page is blank so that the key begins on a sheet of its own.</source>
        <translation>本页留空，使参考答案从新的一张纸开始。</translation>
    </message>
    <message>
        <source>For each exercise, write down a shortest solution, or say why there is none.</source>
        <translation>每道题请写出一种最短的解法，或说明为什么无解。</translation>
    </message>
    <message>
        <source>{title}: answer key</source>
        <translation>{title}：参考答案</translation>
    </message>
    <message>
        <source>For each exercise, run the search by hand and fill in the table.</source>
        <translation>请对每道题手工模拟搜索过程，并填写表格。</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>谜题规则</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>填表方法</translation>
    </message>
    <message>
        <source>Path found:</source>
        <translation>找到的路径：</translation>
    </message>
    <message>
        <source>The tree of exercise {number}, without skipped moves. Each small number is a step.</source>
        <translation>第 {number} 题的搜索树（不含被跳过的走法）。小号数字是步骤的序号。</translation>
    </message>
    <message>
        <source>The tree of exercise {number} is too large to read on a page.</source>
        <translation>第 {number} 题的搜索树太大，印在一页上无法看清。</translation>
    </message>
    <message>
        <source>{number}. {move}</source>
        <translation>{number}. {move}</translation>
    </message>
    <message>
        <source>Move limit: {limit}.</source>
        <translation>步数上限：{limit}。</translation>
    </message>
    <message>
        <source>Answer key, page {n}</source>
        <translation>参考答案，第 {n} 页</translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation>无法使用打印机。</translation>
    </message>
    <message>
        <source>Cannot save {path}: {why}.</source>
        <translation>无法保存 {path}：{why}。</translation>
    </message>
    <message>
        <source>Cola</source>
        <translation>可乐</translation>
    </message>
    <message>
        <source>Two jugs and a tap</source>
        <translation>两个水壶与水龙头</translation>
    </message>
    <message>
        <source>A full bottle of S ml stands beside two empty cups of N and M ml. Nothing has marks, so a pour runs until its source is empty or its target is full. Find the fewest pours that leave half of the cola in each of two vessels.</source>
        <translation>有一瓶装满的 S 毫升可乐，和容量为 N、M 毫升的两个空杯子。它们都没有刻度，所以每次都要一直倒，直到一方倒空或另一方装满。求最少倒几次，才能让两个容器各装一半可乐。</translation>
    </message>
    <message>
        <source>More rules gives 2 to 6 vessels, starting amounts, other goals and other units. With a tap and a drain, filling a vessel and emptying it are moves too.</source>
        <translation>在“更多规则”中可以使用 2 到 6 个容器，指定初始量、其他目标和单位。有水龙头和排水口时，装满或倒空一个容器也算一步。</translation>
    </message>
    <message>
        <source>How many moves does it take?</source>
        <translation>需要几步？</translation>
    </message>
    <message>
        <source>Click where to pour from, then where to.</source>
        <translation>先单击要倒出的容器，再单击要倒入的容器。</translation>
    </message>
    <message>
        <source>Press Solve, or click a vessel to try it yourself.</source>
        <translation>按“求解”，或单击一个容器自己试试。</translation>
    </message>
    <message>
        <source>Checkers</source>
        <translation>跳棋</translation>
    </message>
    <message>
        <source>Four identical pieces stand on an 8×8 board. A move takes one piece up, down, left or right: a step to an empty neighbour, or a jump over exactly one adjacent piece to the empty square behind it. Nothing is captured, and each jump is one move.</source>
        <translation>8×8 的棋盘上有四枚相同的棋子。每一步把一枚棋子向上、下、左或右移动：走到相邻的空格，或者恰好跳过一枚相邻的棋子，落到它后面的空格。不吃子，每跳一次算一步。</translation>
    </message>
    <message>
        <source>The answer is YES if the start can become the goal within the move limit. A square is written (row,column), each from 1 to 8, from the top left.</source>
        <translation>如果能在步数上限之内从起点变成目标，答案就是 YES。格子写作 (行,列)，从左上角数起，都是 1 到 8。</translation>
    </message>
    <message>
        <source>Can the start become the goal?</source>
        <translation>起点能变成目标吗？</translation>
    </message>
    <message>
        <source>Click or drag to place the pieces, then press Solve.</source>
        <translation>单击或拖动来摆放棋子，然后按“求解”。</translation>
    </message>
    <message>
        <source>Click a piece, then the square to move it to.</source>
        <translation>先单击棋子，再单击它要去的格子。</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>搜索算法</translation>
    </message>
    <message>
        <source>Breadth-first search lists everything one move away, then everything two moves away, and so on, so the first solution that it meets is a shortest one. Checkers moves can be undone, so that search grows from both ends and meets in the middle.</source>
        <translation>广度优先搜索先列出一步能到的所有状态，再列出两步能到的，依此类推，所以最先找到的解一定最短。跳棋的每一步都可逆，因此可以从两端同时搜索，在中间相遇。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>你的走法</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab、Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>移到下一个或上一个控件</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>On a board or the vessels: move the cursor</source>
        <translation>在棋盘或容器上：移动光标</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>On a board while editing: place or remove a piece</source>
        <translation>编辑棋盘时：放置或拿走棋子</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>空格键、Enter</translation>
    </message>
    <message>
        <source>While trying: pick up, then put down</source>
        <translation>自己试试时：先拿起，再放下</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Two puzzles for learning, teaching and debugging search. Free under the MIT licence.</source>
        <translation>用两道谜题来学习、讲授和调试搜索算法。本程序以 MIT 许可证免费发布。</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6, © The Qt Company Ltd. and others, under the GNU Lesser General Public License, version 3.</source>
        <translation>本程序使用 Qt 和 PySide6（© The Qt Company Ltd. 及其他贡献者），遵循 GNU 宽通用公共许可证（LGPL）第 3 版。</translation>
    </message>
    <message>
        <source>It also uses Python (PSF License), NumPy, NetworkX and psutil (BSD), Pillow (MIT-CMU) and the Inter typeface (SIL Open Font License).</source>
        <translation>此外还使用 Python（PSF 许可证）、NumPy、NetworkX 和 psutil（BSD）、Pillow（MIT-CMU）以及 Inter 字体（SIL 开放字体许可证）。</translation>
    </message>
    <message>
        <source>In the standalone folder, “licenses” has these licences in full, and those of every other library that it contains.</source>
        <translation>独立版的“licenses”文件夹中附有这些许可证以及所含其他各个库的许可证的全文。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>There is no case in it.</source>
        <translation>其中没有测试数据。</translation>
    </message>
    <message>
        <source>{name} was not opened. {why}</source>
        <translation>未能打开 {name}。{why}</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>New &amp;Graph</source>
        <translation>新建图(&amp;G)</translation>
    </message>
    <message>
        <source>New &amp;Maze</source>
        <translation>新建迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>Open a Puzzle, a Graph or Judge Input</source>
        <translation>打开谜题、图或评测输入</translation>
    </message>
    <message>
        <source>The pasted text was not used. {why}</source>
        <translation>未采用粘贴的内容。{why}</translation>
    </message>
    <message>
        <source>Open one file at a time.</source>
        <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>This case is answered, but too large to play. {why}</source>
        <translation>这组数据已求出答案，但太大，无法演示。{why}</translation>
    </message>
    <message>
        <source>The puzzle is not ready to be saved. {why}</source>
        <translation>谜题还不完整，无法保存。{why}</translation>
    </message>
    <message>
        <source>{name} has changed on disk since you opened it. Overwriting it loses those changes.</source>
        <translation>{name} 在打开之后已被改动。覆盖它会丢失那些改动。</translation>
    </message>
    <message>
        <source>Graph or maze</source>
        <translation>图或迷宫</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Of what?</source>
        <translation>导出什么？</translation>
    </message>
    <message>
        <source>{name} already exists. Overwriting it loses what it holds.</source>
        <translation>{name} 已存在。覆盖会丢失其中的内容。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>The name of an export must end in .svg, .png, .gif, .csv or .pdf.</source>
        <translation>导出文件的名称必须以 .svg、.png、.gif、.csv 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Only the first of the {n:,} cases is exported.</source>
        <translation>共有 {n:,} 组数据，只导出第一组。</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>全屏演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Cases</source>
        <translation>测试数据(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>谜题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>题库(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Paste, open or drop judge input to list its cases.</source>
        <translation>粘贴、打开或拖入测试数据，即可列出各组数据。</translation>
    </message>
    <message>
        <source>An export is still being written. Quitting now loses it.</source>
        <translation>导出尚未完成，现在退出会丢失导出的内容。</translation>
    </message>
    <message>
        <source>Keep Exporting</source>
        <translation>继续导出</translation>
    </message>
    <message>
        <source>Your unsaved puzzle cannot be stored in {path}. Quitting now loses it.</source>
        <translation>未保存的谜题无法存入 {path}。现在退出会丢失它。</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Animation (GIF)…</source>
        <translation>解法动画（GIF）(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近打开的文件</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Solution</source>
        <translation>复制解法(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel the Search</source>
        <translation>取消搜索</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Go to start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Go to end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>&amp;Edit the Puzzle</source>
        <translation>编辑谜题(&amp;E)</translation>
    </message>
    <message>
        <source>Edit puzzle</source>
        <translation>编辑谜题</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>解法(&amp;S)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>S&amp;earch</source>
        <translation>搜索(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Another Shortest Solution</source>
        <translation>另一个最短解(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Why This Answer?</source>
        <translation>为什么是这个答案(&amp;W)？</translation>
    </message>
    <message>
        <source>&amp;Start or Stop Trying</source>
        <translation>开始或结束(&amp;S)</translation>
    </message>
    <message>
        <source>Back to Bef&amp;ore the First Mistake</source>
        <translation>回到第一次失误之前(&amp;O)</translation>
    </message>
    <message>
        <source>Back to before the mistake</source>
        <translation>回到第一次失误之前</translation>
    </message>
    <message>
        <source>Next Pu&amp;zzle</source>
        <translation>下一题(&amp;Z)</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>La&amp;bel Moves</source>
        <translation>标注走法(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Finish for Me</source>
        <translation>帮我走完(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Why is there no solution?</source>
        <translation>为什么无解？</translation>
    </message>
    <message>
        <source>Why can’t it be done in {limit}?</source>
        <translation>为什么 {limit} 步做不到？</translation>
    </message>
    <message>
        <source>Why is this the shortest?</source>
        <translation>为什么这是最短的？</translation>
    </message>
    <message>
        <source>&amp;New Puzzle…</source>
        <translation>随机出题(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Check My Program…</source>
        <translation>检查我的程序(&amp;C)…</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation>减少动画(&amp;R)</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>放大文字(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>缩小文字(&amp;M)</translation>
    </message>
    <message>
        <source>Defa&amp;ult Text Size</source>
        <translation>默认文字大小(&amp;U)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>可行的走法</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>剩余步数</translation>
    </message>
    <message>
        <source>{n}, best</source>
        <translation>{n}，最优</translation>
    </message>
    <message>
        <source>∞, dead end</source>
        <translation>∞，无解</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>随机出题</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>出题</translation>
    </message>
    <message>
        <source>Moves, in the order tried</source>
        <translation>走法，按尝试的顺序</translation>
    </message>
    <message>
        <source>As this search usually does</source>
        <translation>按此搜索的通常做法</translation>
    </message>
    <message>
        <source>Graph search: expand each state once</source>
        <translation>图搜索：每个状态只扩展一次</translation>
    </message>
    <message>
        <source>Tree search: skip nothing</source>
        <translation>树搜索：不跳过任何状态</translation>
    </message>
    <message>
        <source>The oldest first</source>
        <translation>最早加入的优先</translation>
    </message>
    <message>
        <source>Alphabetically</source>
        <translation>按字母顺序</translation>
    </message>
    <message>
        <source>Rules for {name}</source>
        <translation>{name}的规则</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>相等时</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用这些规则</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Textbook order</source>
        <translation>教材顺序</translation>
    </message>
    <message>
        <source>Default order</source>
        <translation>默认顺序</translation>
    </message>
    <message>
        <source>A search tries the moves from the top down. Drag to reorder.</source>
        <translation>搜索从上到下尝试这些走法。拖动即可调整顺序。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The same length and seed always give the same puzzle.</source>
        <translation>步数和种子相同，出的题就相同。</translation>
    </message>
    <message>
        <source>A new puzzle of length {n}, from seed {seed}.</source>
        <translation>新题：最少 {n} 步，种子为 {seed}。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>There are too many states to count the solutions.</source>
        <translation>状态太多，无法统计解的个数。</translation>
    </message>
    <message>
        <source>Search picture</source>
        <translation>搜索图</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Picture (PNG, SVG)…</source>
        <translation>图片（PNG、SVG）(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Table (CSV)…</source>
        <translation>表格（CSV）(&amp;T)…</translation>
    </message>
    <message>
        <source>Copying the solution…</source>
        <translation>正在复制解法…</translation>
    </message>
    <message>
        <source>Copied the solution.</source>
        <translation>已复制解法。</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export Animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Cancelled {name}.</source>
        <translation>已取消导出 {name}。</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>正在导出 {name}…</translation>
    </message>
    <message>
        <source>Then {name}.</source>
        <translation>随后导出 {name}。</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>This view</source>
        <translation>当前视图</translation>
    </message>
    <message>
        <source>Sheet of the solution’s steps</source>
        <translation>解的分步图</translation>
    </message>
    <message>
        <source>The search on the map, for a slide</source>
        <translation>地图上的搜索过程，用于幻灯片</translation>
    </message>
    <message>
        <source>The search in the tree, for a slide</source>
        <translation>树中的搜索过程，用于幻灯片</translation>
    </message>
    <message>
        <source>The search, for a slide</source>
        <translation>搜索过程，用于幻灯片</translation>
    </message>
    <message>
        <source>The solution, small, for a page or a message</source>
        <translation>解（小图），用于网页或消息</translation>
    </message>
    <message>
        <source>The solution, large, for a slide</source>
        <translation>解（大图），用于幻灯片</translation>
    </message>
    <message>
        <source>The search’s steps</source>
        <translation>搜索的各步</translation>
    </message>
    <message>
        <source>The comparison</source>
        <translation>对比结果</translation>
    </message>
    <message>
        <source>The solution’s moves</source>
        <translation>解的各次移动</translation>
    </message>
    <message>
        <source>Searching. States seen: {n:,}</source>
        <translation>正在搜索，见过 {n:,} 个状态</translation>
    </message>
    <message>
        <source>Searching at depth {depth:,}. States seen: {n:,}</source>
        <translation>正在搜索深度 {depth:,}，见过 {n:,} 个状态</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Damaged settings were set aside in {path}: {keys}.</source>
        <translation>{path} 中损坏的设置已另行保存，不再使用：{keys}。</translation>
    </message>
    <message>
        <source>Your work and settings cannot be stored in {path}. Save your puzzle to keep it.</source>
        <translation>无法将当前内容和设置存入 {path}。请保存谜题以免丢失。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>More rules ▸</source>
        <translation>更多规则 ▸</translation>
    </message>
    <message>
        <source>The answer stays until you change the puzzle.</source>
        <translation>在你改动谜题之前，答案会一直保留。</translation>
    </message>
    <message>
        <source>Esc leaves the full screen.</source>
        <translation>按 Esc 退出全屏。</translation>
    </message>
    <message>
        <source>Press Enter to solve.</source>
        <translation>按 Enter 求解。</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>自己试试</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>More rules ▾</source>
        <translation>更多规则 ▾</translation>
    </message>
    <message>
        <source>Cancelled: the search did not finish.</source>
        <translation>已取消，搜索没有完成。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Speed: {times:g}×</source>
        <translation>速度：{times:g}×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>This puzzle is too large for hints and labels.</source>
        <translation>这道题规模太大，无法给出提示和标注。</translation>
    </message>
    <message>
        <source>Fewest possible: {best}</source>
        <translation>最少步数：{best}</translation>
    </message>
    <message>
        <source>Fewest from the start: {best}</source>
        <translation>从起点算最少 {best} 步</translation>
    </message>
    <message>
        <source>Goal reached in {made}</source>
        <translation>用 {made} 步到达目标</translation>
    </message>
    <message>
        <source>Too many moves</source>
        <translation>步数超限</translation>
    </message>
    <message>
        <source>Finished with help</source>
        <translation>在帮助下完成</translation>
    </message>
    <message>
        <source>It dives along one branch, and leaves shallower states waiting.</source>
        <translation>它沿一条分支一路深入，较浅的状态只能一直等待。</translation>
    </message>
    <message>
        <source>Depth-first search gets lost.</source>
        <translation>深度优先搜索迷路了。</translation>
    </message>
    <message>
        <source>It was stopped after {n:,} states, with no solution at all.</source>
        <translation>访问 {n:,} 个状态后搜索被停止，仍未找到任何解。</translation>
    </message>
    <message>
        <source>Depth-first search is lucky here: length {n:,} too.</source>
        <translation>深度优先搜索这次运气好：同样是 {n:,} 步。</translation>
    </message>
    <message>
        <source>Depth-first search finds a longer path: {n:,} moves.</source>
        <translation>深度优先搜索找到的路径更长：{n:,} 步。</translation>
    </message>
    <message>
        <source>The start is not a goal.</source>
        <translation>起点不是目标。</translation>
    </message>
    <message>
        <source>To miss nothing, breadth-first search lists every state one move away, then every state two moves away, and so on.</source>
        <translation>为了不漏掉任何状态，广度优先搜索先列出走一步能到的所有状态，再列出走两步能到的所有状态，依此类推。</translation>
    </message>
    <message>
        <source>These are all the states 1 move away.</source>
        <translation>这些是走 1 步能到的全部状态。</translation>
    </message>
    <message>
        <source>None is a goal, so 1 move is not enough.</source>
        <translation>其中没有目标，所以 1 步不够。</translation>
    </message>
    <message>
        <source>These are all the states {n:,} moves away.</source>
        <translation>这些是要走 {n:,} 步才能到的全部状态。</translation>
    </message>
    <message>
        <source>None is a goal, so {n:,} moves are not enough.</source>
        <translation>其中没有目标，所以 {n:,} 步不够。</translation>
    </message>
    <message>
        <source>The layer at depth {depth:,}: {states}.</source>
        <translation>深度 {depth:,} 这一层：{states}。</translation>
    </message>
    <message>
        <source>The layer at depth {depth:,} has {n:,} states.</source>
        <translation>深度 {depth:,} 这一层有 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>A state that is already in the tree is not listed again.</source>
        <translation>树中已有的状态不再重复列出。</translation>
    </message>
    <message>
        <source>Every state within the limit has been listed, {n:,} in all, and none is a goal. So the answer is {verdict}.</source>
        <translation>上限以内的状态已全部列出，共 {n:,} 个，其中没有目标。所以答案是：{verdict}。</translation>
    </message>
    <message>
        <source>So it cannot tell that no path is shorter. Going layer by layer can.</source>
        <translation>所以它无法断定没有更短的路径，而逐层搜索可以。</translation>
    </message>
    <message>
        <source>more than {n}</source>
        <translation>超过 {n}</translation>
    </message>
    <message>
        <source>Breadth-first search expands {many} states. Two-way search expands {few}.</source>
        <translation>广度优先搜索扩展了 {many} 个状态，双向搜索扩展了 {few} 个。</translation>
    </message>
    <message>
        <source>Layers grow quickly with depth. A search that goes {n} moves deep is like one large circle. Two that go {a} and {b} moves deep meet as two small ones, which cover less.</source>
        <translation>层的大小随深度迅速增长。深达 {n} 步的搜索好比一个大圆；分别深 {a} 步和 {b} 步的两个搜索好比两个相遇的小圆，覆盖的范围更小。</translation>
    </message>
    <message>
        <source>So the first goal that it meets need not be a nearest one. To prove that {n:,} is the fewest, a search must rule out every shorter path, as going layer by layer does.</source>
        <translation>所以它最先遇到的目标未必最近。要证明 {n:,} 步最少，搜索必须排除所有更短的路径，逐层搜索正是这样做的。</translation>
    </message>
    <message>
        <source>That is past the limit of {n:,}, so it would not count.</source>
        <translation>这超过了 {n:,} 步的上限，所以不算数。</translation>
    </message>
    <message>
        <source>At depth {depth:,} there are {n:,} more states.</source>
        <translation>深度 {depth:,} 还有 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>At depths {first:,} to {last:,} there are {n:,} more states.</source>
        <translation>深度 {first:,} 到 {last:,} 还有 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>They are too many to draw, so the tree ends sooner.</source>
        <translation>状态太多，画不下，所以搜索树没有画到这里。</translation>
    </message>
    <message>
        <source>And so on, down to depth {n:,}.</source>
        <translation>依此类推，直到深度 {n:,}。</translation>
    </message>
    <message>
        <source>The start is the goal</source>
        <translation>起点就是目标</translation>
    </message>
    <message>
        <source>No solution can have fewer moves.</source>
        <translation>不可能有步数更少的解。</translation>
    </message>
    <message>
        <source>A goal first appears at depth {n:,}.</source>
        <translation>目标最早出现在深度 {n:,}。</translation>
    </message>
    <message>
        <source>Every state that takes fewer moves has been listed, {states:,} in all, and none was a goal. So {n:,} is the fewest.</source>
        <translation>步数更少的状态已全部列出，共 {states:,} 个，其中没有目标。所以最少就是 {n:,} 步。</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>队列空了。</translation>
    </message>
    <message>
        <source>Every move now leads to a state that is already listed. So these states, {n:,} in all, are the only ones that can ever be reached, and none is a goal.</source>
        <translation>现在每一步都只会走到已列出的状态。所以能到达的只有这 {n:,} 个状态，其中没有目标。</translation>
    </message>
    <message>
        <source>The search would go on for a long time.</source>
        <translation>搜索还要进行很久。</translation>
    </message>
    <message>
        <source>But arithmetic shows that it would find no goal. {reason}.</source>
        <translation>但通过计算可知，队列终将变空而找不到目标。{reason}。</translation>
    </message>
    <message>
        <source>The next layer lies past the limit of {n:,}.</source>
        <translation>下一层就超过了 {n:,} 步的上限。</translation>
    </message>
    <message>
        <source>The layers grow too large to list from the start alone. So Solve also searches back from the goal, which shows that {n:,} moves are not enough.</source>
        <translation>各层状态太多，只从起点出发列不完。所以“求解”也从目标端逐层列出，由此证明 {n:,} 步不够。</translation>
    </message>
    <message>
        <source>The tree is not drawn that deep.</source>
        <translation>搜索树没有画到那么深。</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>{made} is the fewest possible</source>
        <translation>{made} 步已是最少步数</translation>
    </message>
    <message>
        <source>Solved in {made}!</source>
        <translation>{made} 步完成！</translation>
    </message>
    <message>
        <source>NO: there is no solution</source>
        <translation>NO：此题无解</translation>
    </message>
    <message>
        <source>Dead end; from the start it takes {best}</source>
        <translation>从这里已无解；从起点算需要 {best} 步</translation>
    </message>
    <message>
        <source>Best total still possible: {n}, not {best}</source>
        <translation>现在最少也要共 {n} 步，而最短解是 {best} 步</translation>
    </message>
    <message>
        <source>⚠ marks the wasted moves.</source>
        <translation>⚠ 标出了走弯路的步骤。</translation>
    </message>
    <message>
        <source>A label counts the moves left after its move.</source>
        <translation>标注的数字表示走完这一步之后还需几步。</translation>
    </message>
    <message>
        <source>Move {n} was wasted. The limit of {limit} is out of reach.</source>
        <translation>第 {n} 步走了弯路，已无法在 {limit} 步内完成。</translation>
    </message>
    <message>
        <source>Move {n} was wasted.</source>
        <translation>第 {n} 步走了弯路。</translation>
    </message>
    <message>
        <source>The goal can no longer be reached. Undo a move, or restart.</source>
        <translation>已经无法到达目标。请撤销或重新开始。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Label moves</source>
        <translation>标注走法</translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation>帮我走完</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Count the shortest solutions</source>
        <translation>统计最短解的个数</translation>
    </message>
    <message>
        <source>The only shortest solution</source>
        <translation>唯一的最短解</translation>
    </message>
    <message>
        <source>Solution {n:,} of {count} · Another</source>
        <translation>第 {n:,} 个最短解（共 {count} 个） · 换一个</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Try It Yourself</source>
        <translation>自己试试(&amp;Y)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Restart to try another way.</source>
        <translation>可以重新开始，换一种走法。</translation>
    </message>
    <message>
        <source>Moves made: {made}</source>
        <translation>已走 {made} 步</translation>
    </message>
    <message>
        <source>The coach was cancelled. Hint or Label moves starts it again.</source>
        <translation>已取消计算提示。按“提示”或“标注走法”可重新开始。</translation>
    </message>
    <message>
        <source>This puzzle is too large for the other labels.</source>
        <translation>这道题太大，无法算出其余的标注。</translation>
    </message>
    <message>
        <source>Goal reached in {made}, but the limit is {limit}</source>
        <translation>用 {made} 步到达目标，但上限是 {limit} 步</translation>
    </message>
    <message>
        <source>Labelling… moves still unknown: {n}</source>
        <translation>正在标注……尚未算出的走法：{n}</translation>
    </message>
    <message>
        <source>No moves lead to the goal. Solve tells why.</source>
        <translation>怎么走都到不了目标。按“求解”查看原因。</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>正在计算提示…</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <translation>提示：{move}。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The judge’s sample: 4 1 3</source>
        <translation>原题样例：4 1 3</translation>
    </message>
    <message>
        <source>The sample of HDU 1495 that can be split.</source>
        <translation>HDU 1495 中可以平分的那组样例。</translation>
    </message>
    <message>
        <source>The judge’s sample: 7 4 3</source>
        <translation>原题样例：7 4 3</translation>
    </message>
    <message>
        <source>Eight, five and three</source>
        <translation>8、5、3</translation>
    </message>
    <message>
        <source>The classic: share eight equally, with only a five and a three.</source>
        <translation>经典题：只用容量为 5 和 3 的两个杯子，把 8 平分。</translation>
    </message>
    <message>
        <source>Ten, seven and three</source>
        <translation>10、7、3</translation>
    </message>
    <message>
        <source>Five turns up in one vessel before the split is finished.</source>
        <translation>还没平分完，就已有一个容器里恰好是 5 了。</translation>
    </message>
    <message>
        <source>Twelve, seven and five</source>
        <translation>12、7、5</translation>
    </message>
    <message>
        <source>Twelve, eight and five</source>
        <translation>12、8、5</translation>
    </message>
    <message>
        <source>The cups hold more than the bottle, so the contest formula does not apply.</source>
        <translation>两个杯子加起来比瓶子大，竞赛中的公式不再适用。</translation>
    </message>
    <message>
        <source>Six, two and four</source>
        <translation>6、2、4</translation>
    </message>
    <message>
        <source>The bottle is even, and still it cannot be halved. Why?</source>
        <translation>瓶子的容量是偶数，却仍然无法平分。为什么？</translation>
    </message>
    <message>
        <source>The judge’s longest: 100 49 51</source>
        <translation>原题中步数最多：100 49 51</translation>
    </message>
    <message>
        <source>No case within the judge’s range takes more pours.</source>
        <translation>原题范围内，没有哪组数据要倒的次数比它更多。</translation>
    </message>
    <message>
        <source>Four from three and five</source>
        <translation>用 3 和 5 量出 4</translation>
    </message>
    <message>
        <source>Measure four with two jugs, a tap and a drain.</source>
        <translation>用两个水壶、水龙头和排水口量出 4。</translation>
    </message>
    <message>
        <source>Six from four and nine</source>
        <translation>用 4 和 9 量出 6</translation>
    </message>
    <message>
        <source>The stolen balsam (Dudeney)</source>
        <translation>偷来的香膏（杜德尼）</translation>
    </message>
    <message>
        <source>Three robbers want equal shares and have three odd vessels.</source>
        <translation>三个盗贼想要平分，手头只有三个大小不一的容器。</translation>
    </message>
    <message>
        <source>New measuring puzzle (Dudeney)</source>
        <translation>新量酒问题（杜德尼）</translation>
    </message>
    <message>
        <source>From two full tens, put three in each of the small measures.</source>
        <translation>两个容量为 10 的容器都是满的，要让两个小量器各装 3。</translation>
    </message>
    <message>
        <source>The milkman (Loyd)</source>
        <translation>送奶工（劳埃德）</translation>
    </message>
    <message>
        <source>Two customers each want two, and the milkman has only his full cans.</source>
        <translation>两位顾客各要 2 个单位的牛奶，送奶工却只有装满的奶桶。</translation>
    </message>
    <message>
        <source>The judges’ sample</source>
        <translation>原题样例</translation>
    </message>
    <message>
        <source>The sample of HDU 1401, POJ 1198 and SPOJ SOLIT.</source>
        <translation>HDU 1401、POJ 1198 和 SPOJ SOLIT 的样例。</translation>
    </message>
    <message>
        <source>Just within the limit</source>
        <translation>刚好不超限</translation>
    </message>
    <message>
        <source>One move too many</source>
        <translation>只多一步</translation>
    </message>
    <message>
        <source>The two-piece trap</source>
        <translation>一次跳过两子的陷阱</translation>
    </message>
    <message>
        <source>A program that lets a piece jump two others gets this one wrong.</source>
        <translation>允许一次跳过两枚棋子的程序会答错这道题。</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>跳山羊</translation>
    </message>
    <message>
        <source>A sample of HDU 1495. Look at the bottle before you pour.</source>
        <translation>HDU 1495 的样例。倒之前先看看瓶子。</translation>
    </message>
    <message>
        <source>The 4 and 3 gallon jugs (Rich and Knight)</source>
        <translation>4 加仑和 3 加仑的水壶（Rich 与 Knight）</translation>
    </message>
    <message>
        <source>Many AI courses begin here. With a tap and a drain, leave just 2 gallons in the larger jug.</source>
        <translation>许多人工智能课程从这道题讲起。借助水龙头和排水口，让大水壶里恰好剩下 2 加仑。</translation>
    </message>
    <message>
        <source>Measure six with two jugs and a tap. Try working backward from the goal.</source>
        <translation>用两个水壶和水龙头量出 6。试着从目标倒推。</translation>
    </message>
    <message>
        <source>Share twelve equally. The answer makes a fine billiard path under Search.</source>
        <translation>把 12 平分。在“搜索”中可以看到，解法是一条漂亮的台球轨迹。</translation>
    </message>
    <message>
        <source>Two pieces cross the board faster together than apart.</source>
        <translation>两枚棋子结伴过棋盘，比各走各的更快。</translation>
    </message>
    <message>
        <source>A square of four crosses the board, and every move has to be a jump.</source>
        <translation>排成方块的四枚棋子穿过棋盘，每一步都必须是跳。</translation>
    </message>
    <message>
        <source>A square of four crosses the board, and one goal lies a step out of line.</source>
        <translation>排成方块的四枚棋子穿过棋盘，其中一个目标偏了一格。</translation>
    </message>
    <message>
        <source>The farthest pair</source>
        <translation>相距最远的两个局面</translation>
    </message>
    <message>
        <source>No two positions of four pieces lie farther apart.</source>
        <translation>四枚棋子的局面中，没有比这两个相距更远的。</translation>
    </message>
    <message>
        <source>Five pieces, corner to corner</source>
        <translation>五枚棋子，从一角到对角</translation>
    </message>
    <message>
        <source>Millions of positions. Watch the two searches grow toward each other.</source>
        <translation>有数百万个局面。看两端的搜索如何相向扩展。</translation>
    </message>
    <message>
        <source>An inconsistent h</source>
        <translation>不一致的 h</translation>
    </message>
    <message>
        <source>A* must reopen C. Graph search does not, and misses the cheapest path.</source>
        <translation>A* 必须重新打开 C。图搜索不会这样做，因而错过代价最低的路径。</translation>
    </message>
    <message>
        <source>Ties that matter</source>
        <translation>相等时先取谁很重要</translation>
    </message>
    <message>
        <source>Every route costs 6, so the rule for ties decides which one is found.</source>
        <translation>每条路线的代价都是 6，找到哪一条取决于相等时的规则。</translation>
    </message>
    <message>
        <source>The roads of Romania</source>
        <translation>罗马尼亚的公路</translation>
    </message>
    <message>
        <source>Russell and Norvig’s example. Greedy search drives 450 km, and A* 418.</source>
        <translation>Russell 与 Norvig 的例子。贪心搜索要开 450 公里，A* 只要 418 公里。</translation>
    </message>
    <message>
        <source>A trap for greedy search</source>
        <translation>贪心搜索的陷阱</translation>
    </message>
    <message>
        <source>The way that heads straight for the goal is the longest way there.</source>
        <translation>径直朝目标去的那条路，反而最远。</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>绕远路</translation>
    </message>
    <message>
        <source>Three pours will do, and depth-first search takes fourteen. Compare them under Search.</source>
        <translation>倒 3 次就够，深度优先搜索却要倒 14 次。可在“搜索”中对比。</translation>
    </message>
    <message>
        <source>Meet in the middle</source>
        <translation>中途相遇</translation>
    </message>
    <message>
        <source>Two pieces, and few enough positions to follow the two-way search by eye.</source>
        <translation>只有两枚棋子，局面很少，可以一步步看清双向搜索。</translation>
    </message>
    <message>
        <source>Depth, and layer size</source>
        <translation>深度与每层状态数</translation>
    </message>
    <message>
        <source>The input style for {kind} must be {styles}.</source>
        <translation>{kind}题的输入格式只能是 {styles}。</translation>
    </message>
    <message>
        <source>Something went wrong: {error}. The details could not be written to {path}: {why}.</source>
        <translation>出错了：{error}。详细信息无法写入 {path}：{why}。</translation>
    </message>
    <message>
        <source>Something went wrong: {error}. The details are in {path}.</source>
        <translation>出错了：{error}。详细信息见 {path}。</translation>
    </message>
    <message>
        <source>Undo brings back the unsaved text that was here.</source>
        <translation>撤销可找回原先未保存的文本。</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>New Graph and then Undo bring back the unsaved text.</source>
        <translation>先“新建图”再撤销，可找回未保存的文本。</translation>
    </message>
    <message>
        <source>Undo brings back the unsaved puzzle that was here.</source>
        <translation>撤销可以找回这里原先未保存的谜题。</translation>
    </message>
    <message>
        <source>A piece steps up, down, left or right to an empty square…</source>
        <translation>棋子可以向上下左右走到相邻的空格……</translation>
    </message>
    <message>
        <source>…or jumps over exactly one piece. Nothing is captured.</source>
        <translation>……或者恰好跳过一枚棋子。不吃子。</translation>
    </message>
    <message>
        <source>It never moves diagonally.</source>
        <translation>不能斜着走。</translation>
    </message>
    <message>
        <source>Rings mark the goal. Get a piece onto every ring, within the move limit.</source>
        <translation>圆环标出目标。在步数上限内让每个圆环里都有一枚棋子，哪一枚都可以。</translation>
    </message>
    <message>
        <source>A pour runs until its source is empty…</source>
        <translation>每次都要一直倒，直到一方倒空……</translation>
    </message>
    <message>
        <source>…or its target is full. Nothing has marks, so you cannot stop halfway.</source>
        <translation>……或另一方装满。容器没有刻度，不能中途停下。</translation>
    </message>
    <message>
        <source>The tap fills a vessel, and the drain empties one. Each is a move.</source>
        <translation>水龙头可把容器装满，排水口可把容器倒空，各算一步。</translation>
    </message>
    <message>
        <source>Share the cola equally between two vessels, in the fewest pours.</source>
        <translation>用最少的次数把可乐平分到两个容器里。</translation>
    </message>
    <message>
        <source>Reach the goal in the fewest pours. Nothing is spilt or added.</source>
        <translation>用最少的次数达到目标。总量不增不减。</translation>
    </message>
    <message>
        <source>That is the other side’s queue. A side finishes its whole layer. Then the shorter queue goes next, or the start’s if they are equally long.</source>
        <translation>那是另一端的队列。一端先扩展完一整层，再轮到较短的队列；两个队列一样长时，起点端先扩展。</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>Two-way</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>It has no heuristic, that is, no estimate of the remaining cost.</source>
        <translation>它没有启发函数，即对剩余代价的估计。</translation>
    </message>
    <message>
        <source>Every move costs the same, so that would be breadth-first search.</source>
        <translation>每一步的代价都相同，那样就等于广度优先搜索。</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>States expanded</source>
        <translation>扩展状态数</translation>
    </message>
    <message>
        <source>Solution length</source>
        <translation>解的步数</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Largest frontier</source>
        <translation>待扩展峰值</translation>
    </message>
    <message>
        <source>Solution cost</source>
        <translation>解的代价</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>So far: {sentence}</source>
        <translation>到目前为止：{sentence}</translation>
    </message>
    <message>
        <source>Your trace is right.</source>
        <translation>你的搜索过程正确。</translation>
    </message>
    <message>
        <source>The start is written {start}.</source>
        <translation>起始状态写作 {start}。</translation>
    </message>
    <message>
        <source>It comes after step {n}, and the trace is right until there.</source>
        <translation>它在第 {n} 步之后，在此之前的过程都正确。</translation>
    </message>
    <message>
        <source>Your trace is right as far as it goes, but it is unfinished.</source>
        <translation>你写出的部分正确，但还没有写完。</translation>
    </message>
    <message>
        <source>The search goes on after step {n}.</source>
        <translation>第 {n} 步之后搜索还在继续。</translation>
    </message>
    <message>
        <source>Step {n} is one too many.</source>
        <translation>第 {n} 步是多余的。</translation>
    </message>
    <message>
        <source>The search has ended by then.</source>
        <translation>那时搜索已经结束。</translation>
    </message>
    <message>
        <source>Step {n} is wrong: the search takes {right}, not {wrong}.</source>
        <translation>第 {n} 步有误：搜索取出的是 {right}，不是 {wrong}。</translation>
    </message>
    <message>
        <source>This is the path that it finds. A trace lists every state that it takes.</source>
        <translation>这是它找到的路径。搜索过程要列出它取出的每个状态。</translation>
    </message>
    <message>
        <source>The search begins again at the start, with a depth limit of {n}.</source>
        <translation>搜索从起点重新开始，深度限制为 {n}。</translation>
    </message>
    <message>
        <source>A search takes its start first.</source>
        <translation>搜索最先取出起点。</translation>
    </message>
    <message>
        <source>{state} was taken in step {n}, and is no longer in the {frontier}.</source>
        <translation>{state} 已在第 {n} 步取出，现已不在{frontier}中。</translation>
    </message>
    <message>
        <source>{state} has not been added to the {frontier}.</source>
        <translation>{state} 还没有加入{frontier}。</translation>
    </message>
    <message>
        <source>The search is at {parent}, where the next move that is not skipped is “{move}”.</source>
        <translation>搜索正位于 {parent}，下一个不被跳过的走法是“{move}”。</translation>
    </message>
    <message>
        <source>{state} is skipped.</source>
        <translation>{state} 被跳过。</translation>
    </message>
    <message>
        <source>{title}, {detail}: {value}.</source>
        <translation>{title}，{detail}：{value}。</translation>
    </message>
    <message>
        <source>Comparison of the searches</source>
        <translation>各种搜索的对比</translation>
    </message>
    <message>
        <source>if state is a goal: return its path</source>
        <translation>若 state 是目标：返回其路径</translation>
    </message>
    <message>
        <source>for next in successors(state):</source>
        <translation>对 state 的每个后继 next：</translation>
    </message>
    <message>
        <source>if next is not in seen:</source>
        <translation>若 next 未见过：</translation>
    </message>
    <message>
        <source>return NO</source>
        <translation>返回 NO</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>当队列非空时：</translation>
    </message>
    <message>
        <source>{state} must wait: older states stand before it in the queue.</source>
        <translation>{state} 还得等：队列中有更早的状态排在它前面。</translation>
    </message>
    <message>
        <source>{state} lies under newer states, and depth-first takes the newest.</source>
        <translation>{state} 压在更新的状态下面，而深度优先取最新的。</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>innermost first</source>
        <translation>最内层在前</translation>
    </message>
    <message>
        <source>Enter {state}, at depth {depth:,}.</source>
        <translation>进入 {state}，深度为 {depth:,}。</translation>
    </message>
    <message>
        <source>The search calls itself on it at once. The other moves wait until that returns.</source>
        <translation>搜索立即递归进入该状态，其余走法等这次调用返回后再尝试。</translation>
    </message>
    <message>
        <source>That move comes later in the order, and waits until the first has returned.</source>
        <translation>那种走法的顺序靠后，要等前一种走法的递归调用返回。</translation>
    </message>
    <message>
        <source>A state that has ever been added is not added again.</source>
        <translation>加入过的状态不再加入。</translation>
    </message>
    <message>
        <source>A tie goes to the oldest entry.</source>
        <translation>相等时先取最早加入的。</translation>
    </message>
    <message>
        <source>ties to the oldest</source>
        <translation>相等时取最早的</translation>
    </message>
    <message>
        <source>add next to the queue</source>
        <translation>next 入队</translation>
    </message>
    <message>
        <source>A state is tested for the goal when it is entered.</source>
        <translation>进入状态时检查它是不是目标。</translation>
    </message>
    <message>
        <source>It was reached before with g = {g}. This path is no cheaper.</source>
        <translation>此前已以 g = {g} 到达过它，这条路径的代价并不更小。</translation>
    </message>
    <message>
        <source>late goal test</source>
        <translation>取出时检查</translation>
    </message>
    <message>
        <source>queue ← [start];  seen ← [start]</source>
        <translation>队列 ← [start]；见过 ← [start]</translation>
    </message>
    <message>
        <source>state ← take from the front</source>
        <translation>state ← 取出队首</translation>
    </message>
    <message>
        <source>add next to seen and the queue</source>
        <translation>next 记为见过，入队</translation>
    </message>
    <message>
        <source>early goal test</source>
        <translation>加入时检查</translation>
    </message>
    <message>
        <source>A state is tested for the goal when it is added, so no goal is taken.</source>
        <translation>加入状态时就检查它是不是目标，所以目标不会被取出。</translation>
    </message>
    <message>
        <source>Every shallower state was tested as it was added, so no goal is nearer.</source>
        <translation>更浅的状态在加入时都检查过了，所以没有更近的目标。</translation>
    </message>
    <message>
        <source>if start is a goal: return it</source>
        <translation>若 start 是目标：返回它</translation>
    </message>
    <message>
        <source>if next is a goal: return its path</source>
        <translation>若 next 是目标：返回其路径</translation>
    </message>
    <message>
        <source>last move first</source>
        <translation>走法逆序</translation>
    </message>
    <message>
        <source>add next to the stack</source>
        <translation>next 入栈</translation>
    </message>
    <message>
        <source>stack ← [start];  seen ← [start]</source>
        <translation>栈 ← [start]；见过 ← [start]</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>当栈非空时：</translation>
    </message>
    <message>
        <source>state ← take from the top</source>
        <translation>state ← 弹出栈顶</translation>
    </message>
    <message>
        <source>add next to seen and the stack</source>
        <translation>next 记为见过，入栈</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>OPEN list</source>
        <translation>OPEN 表</translation>
    </message>
    <message>
        <source>Take {state} from the front of OPEN.</source>
        <translation>从 OPEN 表的表头取出 {state}。</translation>
    </message>
    <message>
        <source>The newest states stand at the front of OPEN, the first move first.</source>
        <translation>最新加入的状态排在 OPEN 表的表头，其中走法靠前的在先。</translation>
    </message>
    <message>
        <source>A state that is in OPEN or CLOSED is not added.</source>
        <translation>已在 OPEN 表或 CLOSED 表中的状态不再加入。</translation>
    </message>
    <message>
        <source>It is already in OPEN or CLOSED, so it is skipped.</source>
        <translation>它已在 OPEN 表或 CLOSED 表中，所以跳过。</translation>
    </message>
    <message>
        <source>OPEN ← [start];  CLOSED ← [ ]</source>
        <translation>OPEN ← [start]；CLOSED ← [ ]</translation>
    </message>
    <message>
        <source>while OPEN is not empty:</source>
        <translation>当 OPEN 非空时：</translation>
    </message>
    <message>
        <source>if next is in neither list:</source>
        <translation>若 next 不在 OPEN、CLOSED 中：</translation>
    </message>
    <message>
        <source>Greedy search goes by h alone, and ignores the cost so far.</source>
        <translation>贪心搜索只看 h，不考虑已经付出的代价。</translation>
    </message>
    <message>
        <source>To work back from the goal, it needs a single goal and moves that can all be undone.</source>
        <translation>要从目标反向搜索，目标必须唯一，且每种走法都可以撤回。</translation>
    </message>
    <message>
        <source>{name} search is not offered for this problem. {why}</source>
        <translation>此问题不提供{name}搜索。{why}</translation>
    </message>
    <message>
        <source>put it at the front, in move order</source>
        <translation>按走法顺序放到 OPEN 表头</translation>
    </message>
    <message>
        <source>A state is added again only if its g is lower than before. If it is still in the queue, the new entry replaces the old.</source>
        <translation>只有 g 比之前更小时，状态才会再次加入。若它仍在队列中，新条目取代旧条目。</translation>
    </message>
    <message>
        <source>recursive</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>A state that has ever been entered is not entered again.</source>
        <translation>进入过的状态不再进入。</translation>
    </message>
    <message>
        <source>It was entered before, at depth {depth:,}, so it is skipped.</source>
        <translation>它此前在深度 {depth:,} 进入过，所以跳过。</translation>
    </message>
    <message>
        <source>visit(state):</source>
        <translation>visit(state)：</translation>
    </message>
    <message>
        <source>add state to seen</source>
        <translation>state 记为见过</translation>
    </message>
    <message>
        <source>visit(next)</source>
        <translation>visit(next)</translation>
    </message>
    <message>
        <source>return to the caller</source>
        <translation>回溯到上一层</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>迭代加深</translation>
    </message>
    <message>
        <source>skips only its own path</source>
        <translation>只跳过当前路径上的状态</translation>
    </message>
    <message>
        <source>A state is skipped only if it is on the current path.</source>
        <translation>只跳过当前路径上的状态。</translation>
    </message>
    <message>
        <source>It is on the current path, at depth {depth:,}, so it is skipped.</source>
        <translation>它在当前路径上，深度为 {depth:,}，所以跳过。</translation>
    </message>
    <message>
        <source>Every smaller limit was searched in full first, so no goal is nearer.</source>
        <translation>更小的深度上限都已完整搜索过，所以没有更近的目标。</translation>
    </message>
    <message>
        <source>for limit ← 0, 1, 2, …: visit(start)</source>
        <translation>对 limit ← 0, 1, 2, …：visit(start)</translation>
    </message>
    <message>
        <source>if nothing was cut off: return NO</source>
        <translation>若没有分支被截断：返回 NO</translation>
    </message>
    <message>
        <source>if its depth is the limit: cut off</source>
        <translation>若深度已达 limit：截断</translation>
    </message>
    <message>
        <source>if next is not on the path:</source>
        <translation>若 next 不在当前路径上：</translation>
    </message>
    <message>
        <source>Uniform cost</source>
        <translation>一致代价</translation>
    </message>
    <message>
        <source>keeps the cheaper path</source>
        <translation>保留代价更低的路径</translation>
    </message>
    <message>
        <source>Priority queue</source>
        <translation>优先队列</translation>
    </message>
    <message>
        <source>least g first</source>
        <translation>g 最小的在前</translation>
    </message>
    <message>
        <source>Take {state}, whose cost so far is the least: g = {g}.</source>
        <translation>取出累计代价最小的 {state}：g = {g}。</translation>
    </message>
    <message>
        <source>It is new, so it joins the queue with a cost so far of g = {g}.</source>
        <translation>它是新状态，加入队列，累计代价 g = {g}。</translation>
    </message>
    <message>
        <source>Every cheaper state was taken first, so no path costs less. One may have fewer moves.</source>
        <translation>代价更小的状态都已先取出，所以没有代价更小的路径，但可能有步数更少的路径。</translation>
    </message>
    <message>
        <source>state ← take the least g</source>
        <translation>state ← 取出 g 最小的状态</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>贪心最佳优先</translation>
    </message>
    <message>
        <source>least h first</source>
        <translation>h 最小的在前</translation>
    </message>
    <message>
        <source>Take {state}, which looks nearest to a goal: h = {h}.</source>
        <translation>取出看起来离目标最近的 {state}：h = {h}。</translation>
    </message>
    <message>
        <source>It is new, so it joins the queue with an estimated remaining cost of h = {h}.</source>
        <translation>它是新状态，加入队列，估计剩余代价 h = {h}。</translation>
    </message>
    <message>
        <source>state ← take the least h</source>
        <translation>state ← 取出 h 最小的状态</translation>
    </message>
    <message>
        <source>Take {state}, whose g + h is the least: {g} + {h} = {f}.</source>
        <translation>取出 g + h 最小的 {state}：{g} + {h} = {f}。</translation>
    </message>
    <message>
        <source>It joins the queue, with a cost so far of g = {g} and an estimate of h = {h}.</source>
        <translation>它加入队列：累计代价 g = {g}，估计剩余代价 h = {h}。</translation>
    </message>
    <message>
        <source>A tie goes to the least h, and then to the oldest.</source>
        <translation>相等时先取 h 最小的，再取最早加入的。</translation>
    </message>
    <message>
        <source>queue ← [start];  g(start) ← 0</source>
        <translation>队列 ← [start]；g(start) ← 0</translation>
    </message>
    <message>
        <source>state ← take the least g + h</source>
        <translation>state ← 取出 g + h 最小的状态</translation>
    </message>
    <message>
        <source>if next is new, or its g falls:</source>
        <translation>若 next 未见过，或其 g 变小：</translation>
    </message>
    <message>
        <source>OPEN and CLOSED</source>
        <translation>OPEN 表与 CLOSED 表</translation>
    </message>
    <message>
        <source>It is new. New states go to the front of OPEN, in the order of their moves.</source>
        <translation>它是新状态。新状态按走法顺序放到 OPEN 表的表头。</translation>
    </message>
    <message>
        <source>state ← take the first of OPEN</source>
        <translation>state ← 取出 OPEN 表头</translation>
    </message>
    <message>
        <source>add state to CLOSED</source>
        <translation>把 state 加入 CLOSED</translation>
    </message>
    <message>
        <source>visit(start)</source>
        <translation>visit(start)</translation>
    </message>
    <message>
        <source>if that found no goal: return NO</source>
        <translation>若没有找到目标：返回 NO</translation>
    </message>
    <message>
        <source>set g(next); add it to the queue</source>
        <translation>更新 g(next)，next 入队</translation>
    </message>
    <message>
        <source>reopens a state on a cheaper path</source>
        <translation>遇到代价更低的路径时重新打开状态</translation>
    </message>
    <message>
        <source>ties to the least h</source>
        <translation>相等时取 h 最小的</translation>
    </message>
    <message>
        <source>Nothing in the queue has a lower g + h.</source>
        <translation>队列中没有 g + h 更小的状态。</translation>
    </message>
    <message>
        <source>After each layer, the search ends if the two queues share a state.</source>
        <translation>每扩展完一层，若两个队列有共同的状态，搜索就结束。</translation>
    </message>
    <message>
        <source>start and goal each begin a queue</source>
        <translation>起点和目标各建一个队列</translation>
    </message>
    <message>
        <source>while the queues share no state:</source>
        <translation>当两个队列没有共同的状态时：</translation>
    </message>
    <message>
        <source>take each state of its layer:</source>
        <translation>逐个取出该端当前层的 state：</translation>
    </message>
    <message>
        <source>if that side has not seen next:</source>
        <translation>若 next 在该端未见过：</translation>
    </message>
    <message>
        <source>add next to its seen and queue</source>
        <translation>next 在该端记为见过，入队</translation>
    </message>
    <message>
        <source>return the two paths, joined</source>
        <translation>把两段路径接起来并返回</translation>
    </message>
    <message>
        <source>Its parent is {state}.</source>
        <translation>它的父状态是 {state}。</translation>
    </message>
    <message>
        <source>Each state remembers where it came from, so the path can be traced back.</source>
        <translation>每个状态都记录了父状态，所以能倒推出整条路径。</translation>
    </message>
    <message>
        <source>The recording ends here, after {n:,} states.</source>
        <translation>记录到此为止，共 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>The search itself would go on. Compare runs it further.</source>
        <translation>搜索本身还会继续。“对比”页会搜索得更远。</translation>
    </message>
    <message>
        <source>It was expanded with g = {old}. This path costs {new}, so it is reopened: it joins the queue again.</source>
        <translation>它曾以 g = {old} 被扩展。这条路径的代价是 {new}，所以它被重新打开，再次入队。</translation>
    </message>
    <message>
        <source>It is in the queue, but this path is cheaper: its g falls from {old} to {new}.</source>
        <translation>它已在队列中，但这条路径代价更低：g 从 {old} 降为 {new}。</translation>
    </message>
    <message>
        <source>They grow until they meet, or until one runs out of states.</source>
        <translation>两边不断扩展，直到相遇，或者其中一边没有状态可取。</translation>
    </message>
    <message>
        <source>It will try the moves of one state after another.</source>
        <translation>它将逐个状态地尝试各种走法。</translation>
    </message>
    <message>
        <source>{move} gives {state}.</source>
        <translation>{move} 得到 {state}。</translation>
    </message>
    <message>
        <source>side ← shorter queue (start, on a tie)</source>
        <translation>选队列较短的一端（等长选起点端）</translation>
    </message>
    <message>
        <source>Every state at depth {depth:,} has been expanded.</source>
        <translation>深度 {depth:,} 的状态都已扩展。</translation>
    </message>
    <message>
        <source>Every move from {state} has been tried.</source>
        <translation>{state} 的每种走法都试过了。</translation>
    </message>
    <message>
        <source>States added: {n}.</source>
        <translation>加入了 {n} 个状态。</translation>
    </message>
    <message>
        <source>{state} lies at depth {depth:,}.</source>
        <translation>{state} 位于深度 {depth:,}。</translation>
    </message>
    <message>
        <source>Move order: by the state reached, from {order}</source>
        <translation>走法顺序：按到达的状态排序，{order}</translation>
    </message>
    <message>
        <source>Rules: {rules}</source>
        <translation>规则：{rules}</translation>
    </message>
    <message>
        <source>each search’s own</source>
        <translation>各搜索自己的规则</translation>
    </message>
    <message>
        <source>{state} comes up again, and is dropped.</source>
        <translation>{state} 再次排到最前，被丢弃。</translation>
    </message>
    <message>
        <source>It was expanded in step {n:,}, and no state is expanded twice.</source>
        <translation>它已在第 {n:,} 步扩展过，而任何状态都不会扩展两次。</translation>
    </message>
    <message>
        <source>{state} is at the limit, depth {depth}.</source>
        <translation>{state} 已达深度上限 {depth}。</translation>
    </message>
    <message>
        <source>Its moves are not tried in this iteration, and the search backtracks.</source>
        <translation>本轮不再扩展它，搜索回溯。</translation>
    </message>
    <message>
        <source>The search begins here.</source>
        <translation>搜索从这里开始。</translation>
    </message>
    <message>
        <source>From the goal: {moves}</source>
        <translation>从目标出发：{moves}</translation>
    </message>
    <message>
        <source>From the start: {moves}</source>
        <translation>从起点出发：{moves}</translation>
    </message>
    <message>
        <source>The first call returns without a goal.</source>
        <translation>最外层的调用返回，没有找到目标。</translation>
    </message>
    <message>
        <source>The search backtracks to {state}.</source>
        <translation>搜索回溯到 {state}。</translation>
    </message>
    <message>
        <source>Begin again, with a depth limit of {limit}.</source>
        <translation>重新开始，深度上限为 {limit}。</translation>
    </message>
    <message>
        <source>The last iteration cut some branches off, so a goal may lie deeper.</source>
        <translation>上一轮截断了一些分支，目标可能在更深处。</translation>
    </message>
    <message>
        <source>One search begins at the start, and one at the goal.</source>
        <translation>一端从起点开始，另一端从目标开始。</translation>
    </message>
    <message>
        <source>The search begins at {state}.</source>
        <translation>搜索从 {state} 开始。</translation>
    </message>
    <message>
        <source>Take {state} from the goal’s queue.</source>
        <translation>从目标端的队列取出 {state}。</translation>
    </message>
    <message>
        <source>Take {state} from the start’s queue.</source>
        <translation>从起点端的队列取出 {state}。</translation>
    </message>
    <message>
        <source>The side with the shorter queue (the start’s, on a tie) expands its whole layer at depth {depth}.</source>
        <translation>队列较短的一端（等长时为起点端）扩展一整层：深度 {depth}。</translation>
    </message>
    <message>
        <source>It is not a goal.</source>
        <translation>它不是目标。</translation>
    </message>
    <message>
        <source>{a} and {b} both have {letter} = {score}.</source>
        <translation>{a} 和 {b} 的 {letter} 都是 {score}。</translation>
    </message>
    <message>
        <source>{a} comes first in alphabetical order.</source>
        <translation>按字母顺序，{a} 在前。</translation>
    </message>
    <message>
        <source>{a} has the lower h: {less} against {more}.</source>
        <translation>{a} 的 h 更小：{less} 对 {more}。</translation>
    </message>
    <message>
        <source>The entry that was added first goes first.</source>
        <translation>先加入的条目先取出。</translation>
    </message>
    <message>
        <source>They gave the layer at depth {depth:,}. In the queue: {n:,}.</source>
        <translation>它们产生了深度为 {depth:,} 的一层。队列中有 {n:,} 个。</translation>
    </message>
    <message>
        <source>The path is complete. {verdict}.</source>
        <translation>已得到完整路径。{verdict}。</translation>
    </message>
    <message>
        <source>One queue is empty: NO.</source>
        <translation>有一个队列已空：NO。</translation>
    </message>
    <message>
        <source>That side has seen all that it can reach, and has not met the other.</source>
        <translation>这一侧已见过它能到达的全部状态，却没有遇到另一侧。</translation>
    </message>
    <message>
        <source>This iteration never reached its limit: NO.</source>
        <translation>本轮始终没有达到深度上限：NO。</translation>
    </message>
    <message>
        <source>The {frontier} is empty: NO.</source>
        <translation>{frontier}已空：NO。</translation>
    </message>
    <message>
        <source>The start is already a goal, so no move is needed.</source>
        <translation>起点已经是目标，无需移动。</translation>
    </message>
    <message>
        <source>Take {state} from the top of the stack.</source>
        <translation>从栈顶取出 {state}。</translation>
    </message>
    <message>
        <source>Take {state} from the front of the queue.</source>
        <translation>从队首取出 {state}。</translation>
    </message>
    <message>
        <source>It is a goal!</source>
        <translation>它是目标！</translation>
    </message>
    <message>
        <source>It is not a goal, so its moves are tried.</source>
        <translation>它不是目标，于是尝试它的各种走法。</translation>
    </message>
    <message>
        <source>It was seen before, at depth {depth:,}, so it is skipped.</source>
        <translation>它在深度 {depth:,} 见过，所以跳过。</translation>
    </message>
    <message>
        <source>It is new, so it goes on top of the stack.</source>
        <translation>它是新状态，压入栈顶。</translation>
    </message>
    <message>
        <source>It is new, so it joins the back of the queue.</source>
        <translation>它是新状态，加入队尾。</translation>
    </message>
    <message>
        <source>Both queues hold {state}: the searches meet.</source>
        <translation>两个队列里都有 {state}：两端相遇了。</translation>
    </message>
    <message>
        <source>It is {a} from the start and {b} from the goal. They had not met a layer sooner.</source>
        <translation>它距起点 {a} 步，距目标 {b} 步。扩展这一层之前，两端还没有相遇。</translation>
    </message>
    <message>
        <source>{state} is a goal, at depth {depth:,}.</source>
        <translation>{state} 是目标，深度为 {depth:,}。</translation>
    </message>
    <message>
        <source>Depth-first does not go layer by layer, so there may be a shorter path.</source>
        <translation>深度优先搜索不是逐层进行的，所以可能还有更短的路径。</translation>
    </message>
    <message>
        <source>The first meeting gives a shortest path.</source>
        <translation>第一次相遇得到的就是最短路径。</translation>
    </message>
    <message>
        <source>Every shallower state was taken first, so no goal is nearer.</source>
        <translation>更浅的状态都已先被取出，所以没有更近的目标。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>front first</source>
        <translation>队首在前</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>top first</source>
        <translation>栈顶在前</translation>
    </message>
    <message>
        <source>least g + h first</source>
        <translation>g + h 最小的在前</translation>
    </message>
    <message>
        <source>Start’s queue</source>
        <translation>起点端队列</translation>
    </message>
    <message>
        <source>Goal’s queue</source>
        <translation>目标端队列</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>seen: {seen:,} · taken: {taken:,}</source>
        <translation>见过 {seen:,} · 已取出 {taken:,}</translation>
    </message>
    <message>
        <source>Next comes {state}.</source>
        <translation>下一个是 {state}。</translation>
    </message>
    <message>
        <source>Not {state}.</source>
        <translation>不是 {state}。</translation>
    </message>
    <message>
        <source>{n} from goal</source>
        <translation>距目标 {n} 步</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已加入</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>{n:,} earlier…</source>
        <translation>更早的 {n:,} 个…</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>搜索端</translation>
    </message>
    <message>
        <source>Entered</source>
        <translation>进入</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>取出</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>{title} (OPEN), {order}</source>
        <translation>{title}（OPEN），{order}</translation>
    </message>
    <message>
        <source>Expanded so far (CLOSED)</source>
        <translation>已扩展（CLOSED）</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>goal!</source>
        <translation>目标！</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The table ends here, after {n:,} states.</source>
        <translation>表格到此结束，共 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>{n} from start</source>
        <translation>距起点 {n} 步</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>depth {n:,}</source>
        <translation>深度 {n:,}</translation>
    </message>
    <message>
        <source>{n:,} more</source>
        <translation>还有 {n:,} 个</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
    <message>
        <source>in the {frontier}</source>
        <translation>在{frontier}中</translation>
    </message>
    <message>
        <source>taken, in this order</source>
        <translation>已取出（数字为次序）</translation>
    </message>
    <message>
        <source>being expanded</source>
        <translation>正在扩展</translation>
    </message>
    <message>
        <source>seen before</source>
        <translation>重复状态</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Up and Down choose a state. With Shift, Left and Right move along its layer, and Up and Down scroll.</source>
        <translation>用上、下方向键选择状态。按住 Shift 时，左、右键在同一行内移动，上、下键滚动。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全览</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>图解</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Check my trace</source>
        <translation>检查我的搜索过程</translation>
    </message>
    <message>
        <source>Print an exercise…</source>
        <translation>打印练习…</translation>
    </message>
    <message>
        <source>Practise ▾</source>
        <translation>练习 ▾</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Search: {name}</source>
        <translation>搜索：{name}</translation>
    </message>
    <message>
        <source>Move order: {order}</source>
        <translation>走法顺序：{order}</translation>
    </message>
    <message>
        <source>A state is written {state}: the amount in each vessel.</source>
        <translation>状态写作 {state}，即各容器中的量。</translation>
    </message>
    <message>
        <source>A pour runs until its source is empty or its target is full. A move that would change nothing is left out.</source>
        <translation>每次都要一直倒，直到一方倒空或另一方装满。不改变状态的走法不算。</translation>
    </message>
    <message>
        <source>The tap fills a vessel to the top, and the drain empties it fully.</source>
        <translation>“装满”是用水龙头把容器加满，“倒空”是把容器里的水全部倒掉。</translation>
    </message>
    <message>
        <source>A move costs the amount of liquid that it moves.</source>
        <translation>一步的代价是这一步装入、倒掉或转移的量。</translation>
    </message>
    <message>
        <source>A piece steps up, down, left or right to an empty square. If a piece is in the way, it jumps over that one instead, provided that the square behind is empty.</source>
        <translation>棋子可向上、下、左、右走到相邻的空格。若相邻格有棋子，且其后一格为空，则改为跳过这枚棋子。</translation>
    </message>
    <message>
        <source>Every move costs 1.</source>
        <translation>每一步的代价都是 1。</translation>
    </message>
    <message>
        <source>The exercise lists the moves from each state, in the order to try them.</source>
        <translation>题目列出了每个状态的走法，请按所列顺序尝试。</translation>
    </message>
    <message>
        <source>Each side keeps its own queue, and its own record of what it has seen.</source>
        <translation>两端各有自己的队列，也各自记录见过的状态。</translation>
    </message>
    <message>
        <source>g is the total cost of the moves from the start to a state.</source>
        <translation>g 是从起点走到某个状态的总代价。</translation>
    </message>
    <message>
        <source>If the queues share several states, the path goes through the first in the start’s queue.</source>
        <translation>若两个队列有多个共同的状态，路径经过其中在起点端队列里最靠前的那个。</translation>
    </message>
    <message>
        <source>An entry that replaces another counts as the newest.</source>
        <translation>取代原有项的新项，算作最晚加入的。</translation>
    </message>
    <message>
        <source>The start has depth 0. Each new limit begins again from the start.</source>
        <translation>起点的深度为 0。每换一个深度上限，都从起点重新开始。</translation>
    </message>
    <message>
        <source>Write a row each time that a state is entered, and none for backtracking.</source>
        <translation>每进入一个状态写一行，回溯时不写。</translation>
    </message>
    <message>
        <source>Write OPEN as the path from that state back to the start, that state first.</source>
        <translation>OPEN 写从该状态回到起点的路径，该状态写在最前。</translation>
    </message>
    <message>
        <source>Write a row for each state taken. Under Added, list the states that it adds, in move order, or write “none”.</source>
        <translation>每取出一个状态写一行。在“加入”栏按走法顺序列出它加入的状态，没有则写“无”。</translation>
    </message>
    <message>
        <source>Write OPEN as it stands at the end of the step, in the order in which its states would be taken. CLOSED needs no column: it is the states expanded so far.</source>
        <translation>OPEN 写这一步结束时的内容，按将被取出的先后排列。CLOSED 就是至今已扩展的状态，不另设一栏。</translation>
    </message>
    <message>
        <source>After each state in a list, write its {letter}.</source>
        <translation>在列表中每个状态的后面写上它的 {letter}。</translation>
    </message>
    <message>
        <source>From step 1 on, write only the queue of the side that is growing.</source>
        <translation>从第 1 步起，只写正在扩展的那一端的队列。</translation>
    </message>
    <message>
        <source>Once a goal is added, try no more moves. That row is the last.</source>
        <translation>一旦加入了目标，就不再尝试其余走法，这一行即为最后一行。</translation>
    </message>
    <message>
        <source>If the state taken is a goal, add nothing, and write “goal!”.</source>
        <translation>若取出的状态是目标，则不再加入状态，写“目标！”。</translation>
    </message>
    <message>
        <source>h estimates the remaining cost. Each exercise gives it.</source>
        <translation>h 是对剩余代价的估计，由每道题给出。</translation>
    </message>
    <message>
        <source>Stop as soon as the goal test succeeds, or the search returns NO. Then write the path found, or NO. You may not need all the rows.</source>
        <translation>一旦检查到目标，或搜索返回 NO，就停止。然后写出找到的路径，或写 NO。表格的行不一定都用得上。</translation>
    </message>
    <message>
        <source>Start: {state}</source>
        <translation>起点：{state}</translation>
    </message>
    <message>
        <source>{state} is a goal.</source>
        <translation>{state} 是目标。</translation>
    </message>
    <message>
        <source>{state} (cost {cost})</source>
        <translation>{state}（代价 {cost}）</translation>
    </message>
    <message>
        <source>From {state}: {moves}</source>
        <translation>从 {state} 可到：{moves}</translation>
    </message>
    <message>
        <source>Step: a move</source>
        <translation>步长：一种走法</translation>
    </message>
    <message>
        <source>Step: a state</source>
        <translation>步长：一个状态</translation>
    </message>
    <message>
        <source>Step: a layer</source>
        <translation>步长：一层</translation>
    </message>
    <message>
        <source>Copied the table. Paste it into a slide or a spreadsheet.</source>
        <translation>已复制表格，可粘贴到幻灯片或电子表格中。</translation>
    </message>
    <message>
        <source>Each search runs on this problem in turn. A state is expanded when its successors are generated, and the frontier is the queue or stack of states waiting to be expanded. If a search passes {n:,} states, it is stopped and its figures get a +.</source>
        <translation>各种搜索依次在这个问题上运行。列出一个状态的所有后继，叫作扩展该状态；待扩展状态就是在队列或栈中等待的状态。搜索达到 {n:,} 个状态就会被停止，其数字带有 + 号。</translation>
    </message>
    <message>
        <source>What the figures mean</source>
        <translation>这些数字的含义</translation>
    </message>
    <message>
        <source>Kind of search</source>
        <translation>搜索算法</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Quiz me</source>
        <translation>考考我</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复状态</translation>
    </message>
    <message>
        <source>The move limit plays no part.</source>
        <translation>这里不考虑步数上限。</translation>
    </message>
    <message>
        <source>Its name ends in .c, but it builds only as C++. Submit it as C++.</source>
        <translation>文件名以 .c 结尾，但只能按 C++ 编译。请选择 C++ 提交。</translation>
    </message>
    <message>
        <source>It uses {names}, which only a judge on Windows, such as HDU or POJ, accepts. It was checked as it would run there. Other judges need long long, %lld and scanf.</source>
        <translation>程序用了 {names}，只有 HDU、POJ 等运行在 Windows 上的评测系统才接受，本次已按这类系统的行为检查。在其他评测系统上要用 long long、%lld 和 scanf。</translation>
    </message>
    <message>
        <source>It does not build as {usual}, so it was built as {name}.</source>
        <translation>程序无法按 {usual} 编译，因此改按 {name} 编译。</translation>
    </message>
    <message>
        <source>It lacks an #include that old compilers supplied implicitly, so that was added.</source>
        <translation>程序缺少一条 #include（旧编译器会自动包含），已自动补上。</translation>
    </message>
    <message>
        <source>Install Python 3.</source>
        <translation>请安装 Python 3。</translation>
    </message>
    <message>
        <source>Install a Java Development Kit; on Debian or Ubuntu, default-jdk.</source>
        <translation>请安装 JDK；在 Debian 或 Ubuntu 上是 default-jdk。</translation>
    </message>
    <message>
        <source>Its main method needs Java 25 or later, and this javac is older. Install a newer one, or write “public static void main(String[] args)” in a class.</source>
        <translation>程序的 main 方法需要 Java 25 或更高版本，而本机的 javac 较旧。请安装新版本，或在类中写“public static void main(String[] args)”。</translation>
    </message>
    <message>
        <source>Install g++: build-essential on Debian or Ubuntu, MinGW-w64 on Windows, or Xcode’s command line tools on macOS.</source>
        <translation>请安装 g++：Debian 或 Ubuntu 上装 build-essential，Windows 上装 MinGW-w64，macOS 上装 Xcode 命令行工具。</translation>
    </message>
    <message>
        <source>This file needs {name}, which was not found. {advice}</source>
        <translation>这个文件需要 {name}，但没有找到。{advice}</translation>
    </message>
    <message>
        <source>Line {line}, “{code}”: {what}</source>
        <translation>第 {line} 行“{code}”：{what}</translation>
    </message>
    <message>
        <source>freopen is still active, so it does not use the judge’s input or output. Remove it, or put it inside #ifndef ONLINE_JUDGE.</source>
        <translation>freopen 仍然生效，程序没有使用评测系统的输入或输出。请删掉它，或放进 #ifndef ONLINE_JUDGE。</translation>
    </message>
    <message>
        <source>freopen must open {name}.in and {name}.out.</source>
        <translation>freopen 必须打开 {name}.in 和 {name}.out。</translation>
    </message>
    <message>
        <source>on a judge this prints a prompt, waits or is forbidden. Remove it.</source>
        <translation>在评测系统上，这一句会输出提示、一直等待或被禁止。请删掉它。</translation>
    </message>
    <message>
        <source>the compiler warns: {message}.</source>
        <translation>编译器警告：{message}。</translation>
    </message>
    <message>
        <source>a sanitizer caught: {message}.</source>
        <translation>Sanitizer 检测到：{message}。</translation>
    </message>
    <message>
        <source>“{word}” is not a length, such as 7, or a range, such as 5-9.</source>
        <translation>“{word}”不是步数（如 7）或范围（如 5-9）。</translation>
    </message>
    <message>
        <source>The number of cases must be from 1 to {most}.</source>
        <translation>题数必须在 1 到 {most} 之间。</translation>
    </message>
    <message>
        <source>The range of lengths runs backwards.</source>
        <translation>步数范围的下限大于上限。</translation>
    </message>
    <message>
        <source>Too few cases are longer than that to include unsolvable ones.</source>
        <translation>步数超过该范围的题目太少，无法加入无解题。</translation>
    </message>
    <message>
        <source>Different cases of {low} to {high} moves: {n} exist, and {wanted} solvable ones are needed. Widen the range, or ask for fewer.</source>
        <translation>{low} 到 {high} 步的不同题目只有 {n} 道，而有解的题需要 {wanted} 道。请放宽范围，或减少题数。</translation>
    </message>
    <message>
        <source>The name of a picture must end in .svg or .png.</source>
        <translation>图片文件名必须以 .svg 或 .png 结尾。</translation>
    </message>
    <message>
        <source>Layers grown: {n:,}</source>
        <translation>已扩展层数：{n:,}</translation>
    </message>
    <message>
        <source>A GIF holds at most {most} frames, and this search needs {n:,}. Choose another search, or a smaller puzzle.</source>
        <translation>GIF 最多容纳 {most} 帧，而此搜索需要 {n:,} 帧。请选择其他搜索或更小的谜题。</translation>
    </message>
    <message>
        <source>The search is not ready yet.</source>
        <translation>搜索尚未就绪。</translation>
    </message>
    <message>
        <source>Or go back to an earlier step, or hide the repeats.</source>
        <translation>也可以退回到较早的步骤，或隐藏重复状态。</translation>
    </message>
    <message>
        <source>Or choose a larger Step beside the slider.</source>
        <translation>也可以在滑块旁选择更大的步长。</translation>
    </message>
    <message>
        <source>●○○ easy</source>
        <translation>●○○ 简单</translation>
    </message>
    <message>
        <source>●●○ medium</source>
        <translation>●●○ 中等</translation>
    </message>
    <message>
        <source>●●● hard</source>
        <translation>●●● 困难</translation>
    </message>
    <message>
        <source>✓ solved</source>
        <translation>✓ 已解出</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>题库</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Graphs and mazes</source>
        <translation>图与迷宫</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Find a shortest solution</source>
        <translation>求最少步数</translation>
    </message>
    <message>
        <source>Trace a search by hand</source>
        <translation>手工模拟搜索</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Use the loaded cases</source>
        <translation>使用已载入的数据</translation>
    </message>
    <message>
        <source>Include unsolvable ones</source>
        <translation>包含无解题</translation>
    </message>
    <message>
        <source>Answer key at the end</source>
        <translation>末尾附参考答案</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Shortest solution</source>
        <translation>解的步数下限</translation>
    </message>
    <message>
        <source>Longest solution</source>
        <translation>解的步数上限</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Save Key…</source>
        <translation>保存答案…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>The problem on screen</source>
        <translation>屏幕上的问题</translation>
    </message>
    <message>
        <source>Making the exercises…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>种子 {seed}</translation>
    </message>
    <message>
        <source>The same seed gives the same exercises.</source>
        <translation>种子相同，题目就相同。</translation>
    </message>
    <message>
        <source>Cancelled. Change any choice to start again.</source>
        <translation>已取消。更改任一选项即可重新生成。</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>保存练习卷</translation>
    </message>
    <message>
        <source>Saving to {path}.</source>
        <translation>保存到 {path}。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>Cannot write the output: {why}.</source>
        <translation>无法写入输出：{why}。</translation>
    </message>
    <message>
        <source>Cursor on {place}.</source>
        <translation>光标在 {place}。</translation>
    </message>
    <message>
        <source>Picked up {place}.</source>
        <translation>已拿起 {place}。</translation>
    </message>
    <message>
        <source>Moves left: {n}.</source>
        <translation>剩余步数：{n}。</translation>
    </message>
    <message>
        <source>Python cannot read this file’s encoding, which may be UTF-16 or GBK. Save it as UTF-8.</source>
        <translation>Python 无法识别此文件的编码（可能是 UTF-16 或 GBK）。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>“start” must be the first state itself, not a function. Write: start = …</source>
        <translation>“start”必须是初始状态本身，而不是函数。请写成：start = …</translation>
    </message>
    <message>
        <source>is_goal returns nothing, so no state is a goal. Return True or False.</source>
        <translation>is_goal 没有返回值，因此任何状态都不是目标。请返回 True 或 False。</translation>
    </message>
    <message>
        <source>{file}, line {line}</source>
        <translation>{file} 第 {line} 行</translation>
    </message>
    <message>
        <source>{cause} (in {place})</source>
        <translation>{cause}（位于 {place}）</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}：{cause}</translation>
    </message>
    <message>
        <source>The file calls exit(), but a problem must let the search go on.</source>
        <translation>文件调用了 exit()，但问题文件不能中断搜索。</translation>
    </message>
    <message>
        <source>A problem cannot read input(). Write the values in the file.</source>
        <translation>问题文件不能用 input() 读取输入。请把数值直接写在文件中。</translation>
    </message>
    <message>
        <source>“{name}” is not defined. A problem needs start, successors and is_goal.</source>
        <translation>未定义“{name}”。问题文件必须定义 start、successors 和 is_goal。</translation>
    </message>
    <message>
        <source>successors returned {value}. It must yield its moves, or return a list of them.</source>
        <translation>successors 返回了 {value}。它必须用 yield 给出各步走法，或返回走法的列表。</translation>
    </message>
    <message>
        <source>is_goal returned {value} for {state}. It must return True or False.</source>
        <translation>is_goal 对 {state} 返回了 {value}。它必须返回 True 或 False。</translation>
    </message>
    <message>
        <source>heuristic returned {value} for {state}. It must return a number, 0 or more.</source>
        <translation>heuristic 对 {state} 返回了 {value}。它必须返回不小于 0 的数。</translation>
    </message>
    <message>
        <source>The third item of a move is its cost, which must be a finite number and not negative, but this is {value}.</source>
        <translation>走法的第三项是代价，必须是有限的非负数，但这里是 {value}。</translation>
    </message>
    <message>
        <source>The state {value} cannot be hashed. Use a tuple for a list, a frozenset for a set, and frozen=True for a dataclass. A class with __eq__ needs __hash__ too.</source>
        <translation>状态 {value} 不可哈希。请用 tuple 代替 list，用 frozenset 代替 set，给 dataclass 加上 frozen=True。定义了 __eq__ 的类还需要 __hash__。</translation>
    </message>
    <message>
        <source>“{name}” must be a function of a state, but it is {value}.</source>
        <translation>“{name}”必须是以状态为参数的函数，但它是 {value}。</translation>
    </message>
    <message>
        <source>A move must be “action, state” or “action, state, cost”, but this is {value}.</source>
        <translation>每一步必须是“动作, 状态”或“动作, 状态, 代价”，但这里是 {value}。</translation>
    </message>
    <message>
        <source>Open P&amp;ython Problem…</source>
        <translation>打开 Python 问题(&amp;Y)…</translation>
    </message>
    <message>
        <source>Open a Python Problem (the file will be run)</source>
        <translation>打开 Python 问题（该文件将被运行）</translation>
    </message>
    <message>
        <source>Reloaded {name}.</source>
        <translation>已重新载入 {name}。</translation>
    </message>
    <message>
        <source>The recording ends here, after {n:,} states. The search goes on.</source>
        <translation>记录到此为止，共 {n:,} 个状态。搜索仍会继续。</translation>
    </message>
    <message>
        <source>limit {n}</source>
        <translation>深度上限 {n}</translation>
    </message>
    <message>
        <source>meet</source>
        <translation>相遇</translation>
    </message>
    <message>
        <source>If h never overestimates, no path is cheaper.</source>
        <translation>若 h 从不高估，就没有代价更低的路径。</translation>
    </message>
    <message>
        <source>If h is consistent, no path is cheaper.</source>
        <translation>若 h 是一致的，就没有代价更低的路径。</translation>
    </message>
    <message>
        <source>With this h, that proves that no path is cheaper.</source>
        <translation>对这个 h 而言，这证明没有代价更低的路径。</translation>
    </message>
    <message>
        <source>With this h, that proves that no path is shorter.</source>
        <translation>对这个 h 而言，这证明没有更短的路径。</translation>
    </message>
    <message>
        <source>A state is tested for the goal when it is taken.</source>
        <translation>取出状态时检查它是不是目标。</translation>
    </message>
    <message>
        <source>skips what it has seen</source>
        <translation>跳过见过的状态</translation>
    </message>
    <message>
        <source>{family} ({variant})</source>
        <translation>{family}（{variant}）</translation>
    </message>
    <message>
        <source>With this h and these rules, there may still be a cheaper path.</source>
        <translation>在这个 h 和这些规则下，仍可能有代价更低的路径。</translation>
    </message>
    <message>
        <source>{name} · {capacity}</source>
        <translation>{name} · {capacity}</translation>
    </message>
    <message>
        <source>together {total} of {goal}</source>
        <translation>合计 {total} / {goal}</translation>
    </message>
    <message>
        <source>{name} holds {amount} of {capacity}.</source>
        <translation>{name} 中有 {amount}，容量为 {capacity}。</translation>
    </message>
    <message>
        <source>Search table</source>
        <translation>搜索表格</translation>
    </message>
    <message>
        <source>A cell of the table holds at most {most:,} states, and OPEN or CLOSED grows to {n:,}. Choose another search, or a smaller puzzle.</source>
        <translation>表格的一格最多容纳 {most:,} 个状态，而 OPEN 或 CLOSED 会增至 {n:,} 个。请选择其他搜索或更小的谜题。</translation>
    </message>
    <message>
        <source>This search is too long to export whole: only its first {n:,} steps are recorded. Choose another search, or a smaller puzzle.</source>
        <translation>此搜索太长，无法完整导出：只记录了前 {n:,} 步。请选择其他搜索或更小的谜题。</translation>
    </message>
    <message>
        <source>What depth means: click a state in the tree, and count the moves to it.</source>
        <translation>深度的含义：单击树中的一个状态，数一数从起点到它要走几步。</translation>
    </message>
    <message>
        <source>Which searches go layer by layer: step by a layer, in more than one search.</source>
        <translation>哪些搜索是逐层进行的：把步长设为一层，多试几种搜索。</translation>
    </message>
    <message>
        <source>How the searches differ: open the Table for two of them.</source>
        <translation>各种搜索的区别：打开其中两种的“表格”看看。</translation>
    </message>
    <message>
        <source>What each search guarantees: see Compare.</source>
        <translation>每种搜索能保证什么：见“对比”。</translation>
    </message>
    <message>
        <source>Depth counts the moves from the start, not the states or the order in which they were taken. The path {path} ends at depth {n:,}.</source>
        <translation>深度是从起点出发走过的步数，不是状态个数，也不是取出的次序。{path} 共 {n:,} 步。</translation>
    </message>
    <message>
        <source>How deep is {state} in the search tree?</source>
        <translation>{state} 在搜索树中的深度是多少？</translation>
    </message>
    <message>
        <source>This search finishes each depth before it begins the next, because deeper states join the queue behind shallower ones.</source>
        <translation>这种搜索处理完一个深度才开始下一个，因为较深的状态总是排在较浅的状态之后入队。</translation>
    </message>
    <message>
        <source>{state}, at depth {depth:,}, was expanded earlier. This search does not expand states in the order of their depth.</source>
        <translation>深度为 {depth:,} 的 {state} 此前已被扩展。这种搜索不按深度顺序扩展状态。</translation>
    </message>
    <message>
        <source>{state} lies at depth {depth:,}. Can a deeper state have been expanded yet?</source>
        <translation>{state} 位于深度 {depth:,}。此时可能已经扩展过更深的状态吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>It is on the current path</source>
        <translation>它在当前路径上</translation>
    </message>
    <message>
        <source>It was reached before, at no greater cost</source>
        <translation>已到达过，代价不高于这次</translation>
    </message>
    <message>
        <source>It was reached before</source>
        <translation>它已见过</translation>
    </message>
    <message>
        <source>It is not a goal</source>
        <translation>它不是目标</translation>
    </message>
    <message>
        <source>That move is not allowed</source>
        <translation>这种走法不合规则</translation>
    </message>
    <message>
        <source>It leads away from the goal</source>
        <translation>它会远离目标</translation>
    </message>
    <message>
        <source>From {parent}, the move “{move}” gives {state}. Why is that not added?</source>
        <translation>从 {parent} 出发，走法“{move}”得到 {state}。为什么不把它加入？</translation>
    </message>
    <message>
        <source>If these states lay on a stack, which would depth-first search take next?</source>
        <translation>如果这些状态放在栈里，深度优先搜索接下来会取哪一个？</translation>
    </message>
    <message>
        <source>A stack gives back its newest state, and that is {state}.</source>
        <translation>栈先取出最新的状态，也就是 {state}。</translation>
    </message>
    <message>
        <source>If these states stood in a queue, which would breadth-first search take?</source>
        <translation>如果这些状态排在队列里，广度优先搜索会取哪一个？</translation>
    </message>
    <message>
        <source>A queue gives back its oldest state, and that is {state}.</source>
        <translation>队列先取出最早的状态，也就是 {state}。</translation>
    </message>
    <message>
        <source>They were added in this order: {states}</source>
        <translation>它们的加入顺序是：{states}</translation>
    </message>
    <message>
        <source>Breadth-first search takes every state of one depth before any deeper state.</source>
        <translation>广度优先搜索先取完同一深度的所有状态，才取更深的状态。</translation>
    </message>
    <message>
        <source>The rest of depth {n:,}</source>
        <translation>深度 {n:,} 的其余状态</translation>
    </message>
    <message>
        <source>The states at depth {n:,}</source>
        <translation>深度 {n:,} 的状态</translation>
    </message>
    <message>
        <source>The start again</source>
        <translation>再次取出起点</translation>
    </message>
    <message>
        <source>After taking a state at depth {n:,}, what would breadth-first search take first?</source>
        <translation>取出一个深度为 {n:,} 的状态后，广度优先搜索会先取什么？</translation>
    </message>
    <message>
        <source>It has ruled out every path. Another search would only try them in another order.</source>
        <translation>它已排除了所有路径。别的搜索只是换个顺序去试。</translation>
    </message>
    <message>
        <source>This search found no goal. Could another search find one?</source>
        <translation>这次搜索没有找到目标。换一种搜索可能找到吗？</translation>
    </message>
    <message>
        <source>No, but it has the least cost</source>
        <translation>否，但保证代价最小</translation>
    </message>
    <message>
        <source>No, and it may not have the least cost</source>
        <translation>否，也不保证代价最小</translation>
    </message>
    <message>
        <source>Suppose that moves may differ in cost.</source>
        <translation>假设各步的代价可以不同。</translation>
    </message>
    <message>
        <source>Suppose that h never overestimates.</source>
        <translation>假设 h 从不高估。</translation>
    </message>
    <message>
        <source>Suppose that h is consistent.</source>
        <translation>假设 h 是一致的。</translation>
    </message>
    <message>
        <source>Does this search guarantee that the path just found has the fewest moves?</source>
        <translation>这种搜索保证刚找到的路径步数最少吗？</translation>
    </message>
    <message>
        <source>Does this search guarantee that any path it finds has the fewest moves?</source>
        <translation>这种搜索保证它找到的路径步数最少吗？</translation>
    </message>
    <message>
        <source>into {name}</source>
        <translation>倒入 {name}</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>1 move left</source>
        <translation>还剩 1 步</translation>
    </message>
    <message>
        <source>{n} moves left</source>
        <translation>还剩 {n} 步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>{n} of {total}</source>
        <translation>{n} / {total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>A picture of the tree holds at most {most:,} nodes, and this tree has {n:,}. Choose another search, or a smaller puzzle.</source>
        <translation>搜索树的图片最多容纳 {most:,} 个节点，而这棵树有 {n:,} 个。请选择其他搜索或更小的谜题。</translation>
    </message>
    <message>
        <source>This tree would be {width:,} by {height:,} pixels, and a picture may have at most {side:,} on a side and {most:,} in all. Choose another search, or a smaller puzzle.</source>
        <translation>这棵树将有 {width:,} × {height:,} 像素，而图片每边最多 {side:,} 像素，总共最多 {most:,} 像素。请选择其他搜索或更小的谜题。</translation>
    </message>
    <message>
        <source>Its table needs more than the {most} rows that two pages hold.</source>
        <translation>它的表格超过了两页所能容纳的 {most} 行。</translation>
    </message>
    <message>
        <source>Its lists of states are too long for the cells of the table.</source>
        <translation>它的状态列表太长，表格的格子写不下。</translation>
    </message>
    <message>
        <source>Exercise {number} is too long to trace by hand. {why} Choose a smaller puzzle, another search or other rules.</source>
        <translation>第 {number} 题太长，不适合手工模拟。{why}请换一个更小的谜题、另一种搜索或其他规则。</translation>
    </message>
    <message>
        <source>Puzzles on which this search fits a page: {n} exist, and {wanted} are needed. Ask for fewer, or choose another search.</source>
        <translation>用这种搜索能在一页内写完的谜题只有 {n} 个，而需要 {wanted} 个。请减少题数，或换一种搜索。</translation>
    </message>
    <message>
        <source>It is not the expected answer.</source>
        <translation>这不是预期的答案。</translation>
    </message>
    <message>
        <source>Solution length counts the moves. Solution cost is the total volume moved.</source>
        <translation>解的步数即一共走了几步。解的代价是转移的液体总量。</translation>
    </message>
    <message>
        <source>Solution length counts the moves. Solution cost adds up their costs.</source>
        <translation>解的步数即一共走了几步。解的代价是各步代价之和。</translation>
    </message>
    <message>
        <source>{verdict}. So a search from the start has to see every reachable state, {n:,} in all.</source>
        <translation>{verdict}。所以从起点出发的搜索必须见过每个可达状态，共 {n:,} 个。</translation>
    </message>
    <message>
        <source>No search found a solution before it was stopped.</source>
        <translation>各种搜索在被停止前都没有找到解。</translation>
    </message>
    <message>
        <source>{name} expanded the fewest states: {n:,}.</source>
        <translation>{name}扩展的状态最少：{n:,} 个。</translation>
    </message>
    <message>
        <source>Its solution, of length {n:,}, may not be the shortest.</source>
        <translation>它的解有 {n:,} 步，未必最短。</translation>
    </message>
    <message>
        <source>{name} always finds a shortest solution, and expanded {n:,}.</source>
        <translation>{name}总能找到最短解，扩展了 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>No search expanded fewer states.</source>
        <translation>没有哪种搜索扩展的状态比它更少。</translation>
    </message>
    <message>
        <source>Its solution has length {n:,} and cost {cost}.</source>
        <translation>它的解长度为 {n:,}，代价为 {cost}。</translation>
    </message>
    <message>
        <source>But its solution has {n:,} moves, and the shortest has {shortest:,}.</source>
        <translation>但它的解有 {n:,} 步，而最短解只有 {shortest:,} 步。</translation>
    </message>
    <message>
        <source>It found a shortest solution by luck.</source>
        <translation>它碰巧找到了最短解。</translation>
    </message>
    <message>
        <source>{names} expanded just as few.</source>
        <translation>{names}扩展的状态同样少。</translation>
    </message>
    <message>
        <source>{name} found the cheapest solution, at a cost of {cost}.</source>
        <translation>{name}找到了代价最小的解，代价为 {cost}。</translation>
    </message>
    <message>
        <source>So did {names}.</source>
        <translation>{names}也是如此。</translation>
    </message>
    <message>
        <source>Baekjoon 14867</source>
        <translation>Baekjoon 14867</translation>
    </message>
    <message>
        <source>Two Buckets (Baekjoon 14867)</source>
        <translation>两个水桶（Baekjoon 14867）</translation>
    </message>
    <message>
        <source>the target is 0</source>
        <translation>目标为 0</translation>
    </message>
    <message>
        <source>each jug ends full or empty</source>
        <translation>每个水壶最后非满即空</translation>
    </message>
    <message>
        <source>neither jug ends full or empty</source>
        <translation>两个水壶最后都不满也不空</translation>
    </message>
    <message>
        <source>a common factor rules the target out</source>
        <translation>目标不是最大公约数的倍数</translation>
    </message>
    <message>
        <source>the largest sizes</source>
        <translation>最大的容量</translation>
    </message>
    <message>
        <source>the target is within reach</source>
        <translation>目标可以达到</translation>
    </message>
    <message>
        <source>S, N and M are A, B and C, and this path leads to the amount that takes the most pours.</source>
        <translation>S、N、M 即 A、B、C。这里演示如何得到所需步数最多的那个量。</translation>
    </message>
    <message>
        <source>C can be emptied into B</source>
        <translation>C 可以全部倒入 B</translation>
    </message>
    <message>
        <source>equal jugs</source>
        <translation>两个水壶容量相等</translation>
    </message>
    <message>
        <source>C can be emptied into A</source>
        <translation>C 可以全部倒入 A</translation>
    </message>
    <message>
        <source>C is the largest jug</source>
        <translation>C 是最大的水壶</translation>
    </message>
    <message>
        <source>It lists “{word}”, which C never holds while A is empty.</source>
        <translation>程序输出了“{word}”，但 A 为空时 C 中不可能是这个量。</translation>
    </message>
    <message>
        <source>It leaves out {n}, which C can hold while A is empty.</source>
        <translation>程序漏掉了 {n}，A 为空时 C 中可以是这个量。</translation>
    </message>
    <message>
        <source>The amounts must be in ascending order, each once, with one space between.</source>
        <translation>各个量必须按升序排列，不重复，中间用一个空格分隔。</translation>
    </message>
    <message>
        <source>Mother’s Milk</source>
        <translation>母亲的牛奶</translation>
    </message>
    <message>
        <source>Mother’s Milk (USACO milk3)</source>
        <translation>母亲的牛奶（USACO milk3）</translation>
    </message>
    <message>
        <source>If it is meant for Baekjoon 2251, whose jugs are larger, check it as that.</source>
        <translation>如果它是为容器更大的 Baekjoon 2251 写的，请按那道题检查。</translation>
    </message>
    <message>
        <source>Baekjoon 2251</source>
        <translation>Baekjoon 2251</translation>
    </message>
    <message>
        <source>Three Buckets (Baekjoon 2251)</source>
        <translation>三个水桶（Baekjoon 2251）</translation>
    </message>
    <message>
        <source>It solves the Bronze problem Milk Pails, whose input is X Y M. Only the Silver problem, whose input is X Y K M, can be checked here.</source>
        <translation>它解的是铜组的 Milk Pails（输入为 X Y M）。这里只能检查银组的那道题（输入为 X Y K M）。</translation>
    </message>
    <message>
        <source>Milk Pails</source>
        <translation>Milk Pails</translation>
    </message>
    <message>
        <source>Milk Pails (USACO Silver)</source>
        <translation>Milk Pails（USACO 银组）</translation>
    </message>
    <message>
        <source>The goal here is the nearest total that K moves can reach.</source>
        <translation>这里的目标是 K 步之内能得到的最接近的总量。</translation>
    </message>
    <message>
        <source>the target is above both jugs</source>
        <translation>目标太大，两个水壶装不下</translation>
    </message>
    <message>
        <source>more moves would come nearer</source>
        <translation>步数再多些就能更接近</translation>
    </message>
    <message>
        <source>POJ 3414</source>
        <translation>POJ 3414</translation>
    </message>
    <message>
        <source>Pots (POJ 3414)</source>
        <translation>Pots（POJ 3414）</translation>
    </message>
    <message>
        <source>No moves reach the target, so the output must be just “impossible”.</source>
        <translation>目标无法达到，所以只应输出“impossible”。</translation>
    </message>
    <message>
        <source>It prints “impossible”, but the fewest moves are {n}.</source>
        <translation>程序输出了“impossible”，但其实有解，最少 {n} 步。</translation>
    </message>
    <message>
        <source>The first line must be the number of moves, not “{line}”.</source>
        <translation>第一行必须是步数，而不是“{line}”。</translation>
    </message>
    <message>
        <source>Its first line says {said}, but the number of moves after it is {n}.</source>
        <translation>输出的第一行是 {said}，但后面列出了 {n} 步。</translation>
    </message>
    <message>
        <source>Its {n} moves reach the target, but the fewest are {fewest}.</source>
        <translation>程序用 {n} 步达到了目标，但最少只需 {fewest} 步。</translation>
    </message>
    <message>
        <source>Every wrong answer reaches the target in too many moves, so the path found is not the shortest.</source>
        <translation>每个错误答案都达到了目标，但步数过多，可见找到的不是最短解。</translation>
    </message>
    <message>
        <source>POUR1</source>
        <translation>POUR1</translation>
    </message>
    <message>
        <source>Pouring Water (SPOJ and CodeChef POUR1)</source>
        <translation>倒水（SPOJ、CodeChef POUR1）</translation>
    </message>
    <message>
        <source>This case is unfinished. After the count, each case needs a, b and c.</source>
        <translation>这组数据不完整。在组数之后，每组数据都要有 a、b、c。</translation>
    </message>
    <message>
        <source>Move {n}, “{move}”, is illegal. The moves are {moves}.</source>
        <translation>第 {n} 步“{move}”不合法。合法的操作是 {moves}。</translation>
    </message>
    <message>
        <source>Move {n}, “{move}”, changes nothing when the jugs hold {state}.</source>
        <translation>第 {n} 步“{move}”在水量为 {state} 时不起任何作用。</translation>
    </message>
    <message>
        <source>It ends at ({a}, {b}), so neither jug holds {target}.</source>
        <translation>最终水量为 ({a}, {b})，两个水壶里都不是 {target}。</translation>
    </message>
    <message>
        <source>{name} must be from {least} to {most:,}, not {value}.</source>
        <translation>{name} 必须在 {least} 到 {most:,} 之间，不能是 {value}。</translation>
    </message>
    <message>
        <source>A case of {problem} has {wanted} numbers, {names}. This line has {n}.</source>
        <translation>{problem} 的一组数据有 {wanted} 个数：{names}。这一行有 {n} 个。</translation>
    </message>
    <message>
        <source>No case of {problem} was found that takes exactly {n} moves. Choose from {choices}.</source>
        <translation>没有找到恰好需要 {n} 步的 {problem} 数据。请从 {choices} 中选择。</translation>
    </message>
    <message>
        <source>The statement requires {rule}.</source>
        <translation>题目要求 {rule}。</translation>
    </message>
    <message>
        <source>the target is a whole jug</source>
        <translation>目标恰为某个水壶的容量</translation>
    </message>
    <message>
        <source>the target fits only the larger jug</source>
        <translation>只有大水壶装得下目标</translation>
    </message>
    <message>
        <source>the target fits either jug</source>
        <translation>两个水壶都装得下目标</translation>
    </message>
    <message>
        <source>UVa 10603</source>
        <translation>UVa 10603</translation>
    </message>
    <message>
        <source>Fill (UVa 10603)</source>
        <translation>倒水问题 Fill（UVa 10603）</translation>
    </message>
    <message>
        <source>This solution pours the least water, though it may take more pours.</source>
        <translation>这个解法倒的水量最少，但倒的次数可能更多。</translation>
    </message>
    <message>
        <source>the target is all the water, or more</source>
        <translation>目标不少于全部水量</translation>
    </message>
    <message>
        <source>only 0 is within reach</source>
        <translation>只能得到 0</translation>
    </message>
    <message>
        <source>only a smaller amount is within reach</source>
        <translation>只能得到更小的量</translation>
    </message>
    <message>
        <source>UVa 571</source>
        <translation>UVa 571</translation>
    </message>
    <message>
        <source>Jugs (UVa 571, ZOJ 1005, POJ 1606)</source>
        <translation>Jugs（UVa 571、ZOJ 1005、POJ 1606）</translation>
    </message>
    <message>
        <source>Ca and Cb must be coprime, but {factor} divides both.</source>
        <translation>Ca 和 Cb 必须互质，但它们都能被 {factor} 整除。</translation>
    </message>
    <message>
        <source>Its moves reach the target, but the last line must be “success”.</source>
        <translation>程序的操作达到了目标，但最后一行必须是“success”。</translation>
    </message>
    <message>
        <source>On {case} it ends with N only in jug A. The statement says both “jug B” and “either jug”, so that is accepted here, but ending in B is safer.</source>
        <translation>对于 {case}，结束时只有水壶 A 中是 N。题面既说“水壶 B”又说“任一水壶”，所以这里算通过，但让 N 留在 B 中更稳妥。</translation>
    </message>
    <message>
        <source>On {case} it makes a needless move, which is accepted here. {move}</source>
        <translation>对于 {case}，程序多做了一步无用的操作，这里算通过。{move}</translation>
    </message>
    <message>
        <source>✓ Question {n} was right.</source>
        <translation>✓ 第 {n} 题答对了。</translation>
    </message>
    <message>
        <source>Question {n} was wrong.</source>
        <translation>第 {n} 题答错了。</translation>
    </message>
    <message>
        <source>It was stopped at over {n} MB of memory, most likely in an endless loop or recursion.</source>
        <translation>占用内存超过 {n} MB，已被终止，多半是死循环或无穷递归。</translation>
    </message>
    <message>
        <source>Python crashed ({crash}), most likely in an endless recursion.</source>
        <translation>Python 崩溃了（{crash}），多半是无穷递归。</translation>
    </message>
    <message>
        <source>It ended the program ({status}), but a problem must let the search go on.</source>
        <translation>它结束了程序（{status}），但问题文件必须让搜索继续。</translation>
    </message>
    <message>
        <source>successors gave {value}, which looks like a state with no action before it. Write: yield &quot;what is done&quot;, next_state</source>
        <translation>successors 给出了 {value}，看起来是一个前面没有动作的状态。请写成：yield &quot;动作&quot;, next_state</translation>
    </message>
    <message>
        <source>successors gave {move}, which is read as the action {first} and the state {second}. But {first} works as a state too, and then the answer differs. If it is the action, put it in words, such as “move {first}”. If it is the state, write: {line}</source>
        <translation>successors 给出了 {move}，它被理解为动作 {first} 和状态 {second}。但 {first} 也可以当作状态，那样答案就不同了。如果它是动作，请改用文字描述，例如“移动 {first}”；如果它是状态，请写成：{line}</translation>
    </message>
    <message>
        <source>A state was changed after the search had stored it. In successors, copy the state and any list in it, and change only the copy.</source>
        <translation>一个状态在被搜索保存之后又被修改了。请在 successors 中先复制状态及其中的列表，只修改副本。</translation>
    </message>
    <message>
        <source>Asked twice about {state}, successors gave different moves: {first}, then {second}. It must give the same every time, so keep no visited set of your own, and no generator that gets used up.</source>
        <translation>对 {state} 调用两次 successors，得到的走法不同：先是 {first}，后是 {second}。它每次都必须给出相同的结果，所以不要自己维护见过集合，也不要使用会被耗尽的生成器。</translation>
    </message>
    <message>
        <source>Two {name} objects with the same contents do not count as equal, so no state is ever seen twice. Define __eq__ and __hash__ by the contents, or use a tuple or a frozen dataclass.</source>
        <translation>两个内容相同的 {name} 对象不被视为相等，因此永远认不出重复的状态。请按内容定义 __eq__ 和 __hash__，或改用 tuple 或 frozen dataclass。</translation>
    </message>
    <message>
        <source>is_goal accepts the list {goal}, but the states are tuples, and a tuple never equals a list. Write the goal as {state}.</source>
        <translation>is_goal 接受列表 {goal}，但状态是元组，而元组永远不等于列表。请把目标写成 {state}。</translation>
    </message>
    <message>
        <source>a line ends with a space</source>
        <translation>有一行以空格结尾</translation>
    </message>
    <message>
        <source>a line begins with a space</source>
        <translation>有一行以空格开头</translation>
    </message>
    <message>
        <source>there is a blank line</source>
        <translation>有空行</translation>
    </message>
    <message>
        <source>the last line has no line break</source>
        <translation>最后一行没有换行</translation>
    </message>
    <message>
        <source>the memory limit of {judge} is unknown, so {amount} is assumed</source>
        <translation>{judge} 的内存限制不详，按 {amount} 计</translation>
    </message>
    <message>
        <source>{judge} allows {amount}</source>
        <translation>{judge} 的限制是 {amount}</translation>
    </message>
    <message>
        <source>{allows}, and {amount} in this language</source>
        <translation>{allows}，此语言为 {amount}</translation>
    </message>
    <message>
        <source>{allows}, and {amount} is assumed for this program</source>
        <translation>{allows}，此程序按 {amount} 计</translation>
    </message>
    <message>
        <source>you allowed {amount}</source>
        <translation>你设定的限制是 {amount}</translation>
    </message>
    <message>
        <source>{n:g} s</source>
        <translation>{n:g} 秒</translation>
    </message>
    <message>
        <source>{n:,.0f} MB</source>
        <translation>{n:,.0f} MB</translation>
    </message>
    <message>
        <source>{site} builds C++98, and this does not build so: {message}.</source>
        <translation>{site} 按 C++98 编译，这里无法通过：{message}。</translation>
    </message>
    <message>
        <source>On {site} the class must be called Main, not {name}.</source>
        <translation>在 {site} 上类名必须是 Main，而不是 {name}。</translation>
    </message>
    <message>
        <source>Remove the line “package {name};”, or the class is not found.</source>
        <translation>请删去“package {name};”这一行，否则找不到这个类。</translation>
    </message>
    <message>
        <source>On USACO it must read {name}.in and write {name}.out. Only its mirrors take standard input and output.</source>
        <translation>在 USACO 上必须读 {name}.in、写 {name}.out。只有镜像站才使用标准输入输出。</translation>
    </message>
    <message>
        <source>In its output {fault}, which {site} may refuse.</source>
        <translation>输出中{fault}，{site} 可能不接受。</translation>
    </message>
    <message>
        <source>--search quickest follows no {flag}. Choose another search, such as bfs.</source>
        <translation>--search quickest 不支持 {flag}。请另选一种搜索，例如 bfs。</translation>
    </message>
    <message>
        <source>h({state}) = {h}, but a goal is reached from {state} at a cost of {cost}.</source>
        <translation>h({state}) = {h}，但从 {state} 到达目标的代价只有 {cost}。</translation>
    </message>
    <message>
        <source>On {edge}, h({a}) = {h} is more than {cost} + h({b}) = {total}.</source>
        <translation>在 {edge} 上，h({a}) = {h}，大于 {cost} + h({b}) = {total}。</translation>
    </message>
    <message>
        <source>h is neither admissible nor consistent.</source>
        <translation>h 既不可采纳，也不一致。</translation>
    </message>
    <message>
        <source>h is admissible, but not consistent.</source>
        <translation>h 可采纳，但不一致。</translation>
    </message>
    <message>
        <source>h is admissible and consistent.</source>
        <translation>h 可采纳，且一致。</translation>
    </message>
    <message>
        <source>A move follows an arrow of the map.</source>
        <translation>每次移动沿地图上的一个箭头进行。</translation>
    </message>
    <message>
        <source>A move follows an edge of the map, in either direction.</source>
        <translation>每次移动沿地图上的一条边进行，方向不限。</translation>
    </message>
    <message>
        <source>{title}: {task}</source>
        <translation>{title}：{task}</translation>
    </message>
    <message>
        <source>as listed for each state</source>
        <translation>按各状态所列的顺序</translation>
    </message>
    <message>
        <source>A move costs the number on its edge.</source>
        <translation>每次移动的代价是边上的数字。</translation>
    </message>
    <message>
        <source>The graph needs an edge, such as “S A 1”.</source>
        <translation>图至少需要一条边，例如“S A 1”。</translation>
    </message>
    <message>
        <source>Write this line as in “{example}”. Put a name that has spaces in quotes.</source>
        <translation>这一行应写成“{example}”的样子。含空格的名称请加引号。</translation>
    </message>
    <message>
        <source>The graph needs a line such as “{example}”.</source>
        <translation>图中需要有“{example}”这样的一行。</translation>
    </message>
    <message>
        <source>“{word}” is also the name of a state, so this line is ambiguous. Write “{edge}” for an edge, or else “{other}”.</source>
        <translation>“{word}”也是一个状态的名称，所以这一行有歧义。若是边，请写“{edge}”；否则请写“{other}”。</translation>
    </message>
    <message>
        <source>Write “h {state} {number}” for an estimate, or “{state} -&gt; {number}” for an edge.</source>
        <translation>若是估计值，请写“h {state} {number}”；若是边，请写“{state} -&gt; {number}”。</translation>
    </message>
    <message>
        <source>Some edges have an arrow and some a dash. To mix one-way and two-way edges, begin with “directed”, and write “A &lt;-&gt; B” for both ways.</source>
        <translation>有的边用箭头，有的用横线。若要混用单向边和双向边，请以“directed”开头，并把双向边写成“A &lt;-&gt; B”。</translation>
    </message>
    <message>
        <source>A graph has at most {most:,} edges.</source>
        <translation>图最多有 {most:,} 条边。</translation>
    </message>
    <message>
        <source>Write one edge on a line, as in “S A 1”. Write decimals with a point, and put a name that has spaces in quotes.</source>
        <translation>每行写一条边，例如“S A 1”。小数请用小数点，含空格的名称请加引号。</translation>
    </message>
    <message>
        <source>Give a cost on every edge, or on none. Put a name such as “Room 1” in quotes.</source>
        <translation>请给每条边都写上代价，或者都不写。“Room 1”这样的名称请加引号。</translation>
    </message>
    <message>
        <source>An earlier line gives {edge} another cost. Keep one of the two, or put a name such as “Room 1” in quotes.</source>
        <translation>前面有一行给了 {edge} 另一个代价。请只保留其一，或给“Room 1”这样的名称加引号。</translation>
    </message>
    <message>
        <source>A graph has at most {most:,} states.</source>
        <translation>图最多有 {most:,} 个状态。</translation>
    </message>
    <message>
        <source>An earlier line gives this another value. Keep one of the two.</source>
        <translation>前面有一行给了它另一个值，请只保留其一。</translation>
    </message>
    <message>
        <source>No edge has a state named “{name}”.</source>
        <translation>没有哪条边含有名为“{name}”的状态。</translation>
    </message>
    <message>
        <source>Names keep their case: did you mean “{name}”?</source>
        <translation>名称区分大小写：你指的是“{name}”吗？</translation>
    </message>
    <message>
        <source>{state} has no h. Give one for every state, as in “h({state}) = 3”, or none.</source>
        <translation>{state} 没有 h。请给每个状态都写上，例如“h({state}) = 3”，或者都不写。</translation>
    </message>
    <message>
        <source>“{word}” is not a number. Write decimals with a point, and put a name that has spaces in quotes.</source>
        <translation>“{word}”不是数字。小数请用小数点，含空格的名称请加引号。</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>有一个引号没有闭合。</translation>
    </message>
    <message>
        <source>“{word}” is no name: it must be printable, and at most {most} characters long.</source>
        <translation>“{word}”不能作名称：名称必须是可打印字符，且不超过 {most} 个。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>From {start} to a cell marked G.</source>
        <translation>从 {start} 到标有 G 的格子。</translation>
    </message>
    <message>
        <source>A state is written (row, column), counted from 1 at the top left.</source>
        <translation>状态写作（行, 列），从左上角的 1 数起。</translation>
    </message>
    <message>
        <source>A move goes to the next cell, unless that is a wall.</source>
        <translation>每次移动到相邻的格子，墙除外。</translation>
    </message>
    <message>
        <source>h is the Manhattan distance to the nearest G, walls ignored.</source>
        <translation>h 是到最近的 G 的曼哈顿距离，不考虑墙。</translation>
    </message>
    <message>
        <source>h is the Manhattan distance, which is admissible and consistent.</source>
        <translation>h 是曼哈顿距离，它可采纳且一致。</translation>
    </message>
    <message>
        <source>A maze has at most {most} rows and {most} columns.</source>
        <translation>迷宫最多有 {most} 行、{most} 列。</translation>
    </message>
    <message>
        <source>“{character}” is no part of a maze. Write # for a wall, a dot for an open cell, S for the start and G for a goal.</source>
        <translation>“{character}”不是迷宫的字符。墙写 #，空格子写点，起点写 S，目标写 G。</translation>
    </message>
    <message>
        <source>This is a second S, but a maze has one start.</source>
        <translation>这是第二个 S，但迷宫只有一个起点。</translation>
    </message>
    <message>
        <source>A maze has at most {most} goals.</source>
        <translation>迷宫最多有 {most} 个目标。</translation>
    </message>
    <message>
        <source>The maze needs an S for the start, and a G for a goal.</source>
        <translation>迷宫需要一个 S 作起点，一个 G 作目标。</translation>
    </message>
    <message>
        <source>This row is not as long as the others. Write a dot for each open cell.</source>
        <translation>这一行与其他行长度不同。每个空格子请写一个点。</translation>
    </message>
    <message>
        <source>A graph or a maze has at most {most:,} characters.</source>
        <translation>图或迷宫最多有 {most:,} 个字符。</translation>
    </message>
    <message>
        <source>Begin with a line that says directed, undirected or maze. A title needs a # before it.</source>
        <translation>请先写一行 directed、undirected 或 maze。标题前要加 #。</translation>
    </message>
    <message>
        <source>The usual rules</source>
        <translation>通常的规则</translation>
    </message>
    <message>
        <source>Berkeley CS188: graph search</source>
        <translation>伯克利 CS188：图搜索</translation>
    </message>
    <message>
        <source>Berkeley CS188: tree search</source>
        <translation>伯克利 CS188：树搜索</translation>
    </message>
    <message>
        <source>Berkeley CS188: the Pacman project</source>
        <translation>伯克利 CS188：吃豆人项目</translation>
    </message>
    <message>
        <source>--repeats applies to {names}, and not to {id}.</source>
        <translation>--repeats 适用于 {names}，不适用于 {id}。</translation>
    </message>
    <message>
        <source>graph search, which never reopens a state</source>
        <translation>图搜索，从不重新打开状态</translation>
    </message>
    <message>
        <source>Every successor is added. An entry whose state has been expanded is dropped when it comes up, and gets no step.</source>
        <translation>每个后继都会加入。若某条目的状态已扩展过，它排到最前时即被丢弃，不算一步。</translation>
    </message>
    <message>
        <source>if state was expanded: drop it</source>
        <translation>若 state 已扩展：丢弃</translation>
    </message>
    <message>
        <source>mark state as expanded</source>
        <translation>把 state 记为已扩展</translation>
    </message>
    <message>
        <source>tree search, which skips nothing</source>
        <translation>树搜索，不跳过任何状态</translation>
    </message>
    <message>
        <source>Every successor is added, and a state may be expanded any number of times.</source>
        <translation>每个后继都会加入，同一状态可以扩展任意多次。</translation>
    </message>
    <message>
        <source>Every successor joins the {frontier}, whether or not it is new.</source>
        <translation>每个后继都加入{frontier}，不论是不是新的。</translation>
    </message>
    <message>
        <source>{frontier} ← [start]</source>
        <translation>{frontier} ← [start]</translation>
    </message>
    <message>
        <source>while the {frontier} is not empty:</source>
        <translation>当{frontier}非空时：</translation>
    </message>
    <message>
        <source>alphabetical ties</source>
        <translation>相等时按字母顺序</translation>
    </message>
    <message>
        <source>oldest first</source>
        <translation>最早的在前</translation>
    </message>
    <message>
        <source>A tie goes to the first in alphabetical order, and then to the oldest.</source>
        <translation>相等时先按字母顺序，再取最早加入的。</translation>
    </message>
    <message>
        <source>A to Z</source>
        <translation>从 A 到 Z</translation>
    </message>
    <message>
        <source>Of a state’s successors, the first in alphabetical order is taken first.</source>
        <translation>一个状态的各后继中，字母顺序在前的先取出。</translation>
    </message>
    <message>
        <source>Z to A</source>
        <translation>从 Z 到 A</translation>
    </message>
    <message>
        <source>{line}, then {tie}</source>
        <translation>{line}，再{tie}</translation>
    </message>
    <message>
        <source>for next in successors, {order}:</source>
        <translation>对每个后继 next，{order}：</translation>
    </message>
    <message>
        <source>with a stack</source>
        <translation>用栈</translation>
    </message>
    <message>
        <source>successors in move order</source>
        <translation>后继按走法顺序</translation>
    </message>
    <message>
        <source>the move order {moves}</source>
        <translation>走法顺序为 {moves}</translation>
    </message>
    <message>
        <source>Your trace is right for {name}.</source>
        <translation>你的搜索过程对{name}是正确的。</translation>
    </message>
    <message>
        <source>Your trace is right for {name} under these rules: {rules}.</source>
        <translation>在这些规则下，你的搜索过程对{name}是正确的：{rules}。</translation>
    </message>
    <message>
        <source>It comes after step {n}.</source>
        <translation>它在第 {n} 步之后。</translation>
    </message>
    <message>
        <source>Write the states in the order in which the search takes them.</source>
        <translation>请按搜索取出的顺序写下各状态。</translation>
    </message>
    <message>
        <source>“{name}” is not a state that this search can meet.</source>
        <translation>“{name}”不是此搜索会遇到的状态。</translation>
    </message>
    <message>
        <source>“{name}” is not a state that this search meets in so few steps.</source>
        <translation>“{name}”不是这次搜索在这么少的步数内会遇到的状态。</translation>
    </message>
    <message>
        <source>Did you mean “{name}”?</source>
        <translation>你指的是“{name}”吗？</translation>
    </message>
    <message>
        <source>The trace does not tell “{first}” from “{second}”.</source>
        <translation>从这份搜索过程中分不清“{first}”和“{second}”。</translation>
    </message>
    <message>
        <source>A trace may have at most {most:,} steps.</source>
        <translation>搜索过程最多可有 {most:,} 步。</translation>
    </message>
    <message>
        <source>Text of the graph or maze</source>
        <translation>图或迷宫的文本</translation>
    </message>
    <message>
        <source>This graph is too crowded to draw legibly at this size. Enlarge the window, or move its states apart with “at” lines. The Table and Compare still work.</source>
        <translation>此图太拥挤，在这个尺寸下画不清楚。请放大窗口，或用“at”行把状态分开。表格和对比仍可使用。</translation>
    </message>
    <message>
        <source>This graph is too large to draw legibly: a map holds {states} states and {edges} edges. The Tree, the Table and Compare still work.</source>
        <translation>此图太大，画不清楚：地图最多容纳 {states} 个状态和 {edges} 条边。树、表格和对比仍可使用。</translation>
    </message>
    <message>
        <source>reopened</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>This maze is too large to draw at this size.</source>
        <translation>此迷宫太大，在这个尺寸下画不出来。</translation>
    </message>
    <message>
        <source>Each number is a cell’s {score}. The stronger its shade, the later it was taken.</source>
        <translation>数字是格子的 {score}。颜色越浓，取出得越晚。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Drag a state to move it.</source>
        <translation>拖动状态可移动它。</translation>
    </message>
    <message>
        <source>Click or drag on the map to draw walls. S and G can be dragged too.</source>
        <translation>在地图上点击或拖动可画墙。S 和 G 也可以拖动。</translation>
    </message>
    <message>
        <source>The text has a fault. {why}</source>
        <translation>文本有误。{why}</translation>
    </message>
    <message>
        <source>One large circle, and two small ones that meet</source>
        <translation>一个大圆，和两个相遇的小圆</translation>
    </message>
    <message>
        <source>From the start: {n} states</source>
        <translation>从起点搜索：{n} 个状态</translation>
    </message>
    <message>
        <source>From both ends: {n} states</source>
        <translation>从两端搜索：{n} 个状态</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Taken last: {states}.</source>
        <translation>最近取出：{states}。</translation>
    </message>
    <message>
        <source>The path begins {states}.</source>
        <translation>路径的开头是 {states}。</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
</TS>
