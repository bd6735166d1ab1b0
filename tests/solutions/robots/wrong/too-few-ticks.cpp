#include <map>
#include <vector>
using namespace std;

int solution(vector<vector<int>> points, vector<vector<int>> routes) {
    vector<map<vector<int>, int>> floors(10001);
    int answer = 0;
    for (auto& route : routes) {
        vector<int> at = points[route[0] - 1];
        int tick = 0;
        answer += ++floors.at(tick)[at] == 2;
        for (int stop : route) {
            for (int axis : {0, 1}) {
                while (at[axis] != points[stop - 1][axis]) {
                    at[axis] += at[axis] < points[stop - 1][axis] ? 1 : -1;
                    answer += ++floors.at(++tick)[at] == 2;
                }
            }
        }
    }
    return answer;
}
