"""Contestants' source files. Each is right, until a replacement plants its fault."""

CHECKERS_CPP = r"""#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <vector>
using namespace std;
typedef vector<int> Board;
int taken[10][10];
map<Board, int> seen[2];
bool read(Board &b) {
    b.clear();
    for (int i = 0, r, c; i < 4; i++) {
        if (scanf("%d %d", &r, &c) != 2) return false;
        b.push_back(r * 10 + c);
    }
    sort(b.begin(), b.end());
    return true;
}
void mark(const Board &b, int value) {
    for (int i = 0; i < 4; i++) taken[b[i] / 10][b[i] % 10] = value;
}
bool inside(int r, int c) { return r >= 1 && r <= 8 && c >= 1 && c <= 8; }
void spread(const Board &from, map<Board, int> &depth) {
    depth.clear();
    vector<Board> queue(1, from);
    depth[from] = 0;
    for (size_t at = 0; at < queue.size(); at++) {
        Board b = queue[at];
        int d = depth[b], down[] = {1, -1, 0, 0}, right[] = {0, 0, 1, -1};
        if (d == 4) break;
        mark(b, 1);
        for (int i = 0; i < 4; i++) for (int w = 0; w < 4; w++) {
            int r = b[i] / 10 + down[w], c = b[i] % 10 + right[w];
            if (inside(r, c) && taken[r][c]) r += down[w], c += right[w];
            if (!inside(r, c) || taken[r][c]) continue;
            Board next = b;
            next[i] = r * 10 + c;
            sort(next.begin(), next.end());
            if (depth.insert(make_pair(next, d + 1)).second) queue.push_back(next);
        }
        mark(b, 0);
    }
}
int main() {
    Board start, goal;
    while (read(start) && read(goal)) {
        spread(start, seen[0]);
        spread(goal, seen[1]);
        bool met = false;
        for (map<Board, int>::iterator i = seen[0].begin(); i != seen[0].end(); ++i)
            met = met || seen[1].count(i->first);
        puts(met ? "YES" : "NO");
    }
    return 0;
}
"""

COLA_CPP = r"""#include <cstdio>
#include <cstdlib>
#include <cstring>
int calls;
int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
void answer(int k) {
    if (k % 2) puts("NO"); else printf("%d\n", k - 1);
}
int main() {
    /* before */
    int s, n, m;
    while (scanf("%d %d %d", &s, &n, &m) == 3 && s) {
        /* each */
        answer(s / gcd(n, m));
    }
    /* after */
    return 0;
}
"""

COLA_JAVA = """import java.util.Scanner;
class Helper {}
public class Main {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        for (int s; (s = in.nextInt()) != 0; ) {
            int k = s / in.nextBigInteger().gcd(in.nextBigInteger()).intValue();
            System.out.println(k % 2 == 1 ? "NO" : "" + (k - 1));
        }
    }
}
"""


def planted(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source
