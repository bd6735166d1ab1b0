#include <bits/stdc++.h>
#define ll long long
#define X first
#define Y second
using namespace std;

bool expandPlus(pair<ll, ll> &p, ll k, ll sz){
    if(p.X) p.X += k;
    p.Y += k;
    if(p.X >= sz) return false;
    p.Y = min(p.Y, sz-1);
    return true;
}

bool expandMinus(pair<ll, ll> &p, ll k, ll sz){
    if(p.Y != sz-1) p.Y -= k;
    p.X -= k;
    if(p.Y < 0) return false;
    p.X = max(p.X, 0LL);
    return true;
}

ll solution(int n, int m, int x, int y, vector<vector<int>> queries) {
    pair<ll, ll> sero = {x, x}, garo = {y, y};
    for(auto it = queries.rbegin(); it != queries.rend(); it++){
        int op = (*it)[0], k = (*it)[1];
        bool ok = true;
        if(op == 0) ok = expandPlus(garo, k, m);
        if(op == 1) ok = expandMinus(garo, k, m);
        if(op == 2) ok = expandMinus(sero, k, n);
        if(op == 3) ok = expandPlus(sero, k, n);
        if(!ok) return 0; // 도달 불가
    }
    return (sero.Y-sero.X+1) * (garo.Y-garo.X+1);
}

int main(){
    cout << solution(2, 2, 0, 0, {{2,1},{0,1},{1,1},{0,1},{2,1}}) << '\n';
    return 0;
}
