// Walls by LEMON's Dijkstra over its implicit grid graph, with a bucket heap since the costs are 0
// and 1. Standard error gets the CPU seconds of the search alone, without reading the input.
#include <cstdio>
#include <ctime>
#include <vector>

#include <lemon/bucket_heap.h>
#include <lemon/dijkstra.h>
#include <lemon/grid_graph.h>

using Grid = lemon::GridGraph;

struct WallCosts {
    using Key = Grid::Arc;
    using Value = int;

    const Grid &grid;
    const std::vector<char> &cells;

    Value operator[](const Key &arc) const {
        return cells[Grid::id(grid.target(arc))] - '0';
    }
};

using NoRoute = lemon::NullMap<Grid::Node, Grid::Arc>;
using Search = lemon::Dijkstra<Grid, WallCosts>::SetPredMap<NoRoute>::Create::SetStandardHeap<
    lemon::BucketHeap<Grid::NodeMap<int>>>::Create;

int main() {
    int columns = 0;
    int rows = 0;
    if (scanf("%d %d", &columns, &rows) != 2) {
        return 1;
    }
    std::vector<char> cells(static_cast<size_t>(rows) * columns);
    for (size_t first = 0; first < cells.size(); first += columns) {
        if (scanf(" ") == EOF || fread(&cells[first], columns, 1, stdin) != 1) {
            return 1;
        }
    }
    const Grid grid(columns, rows);
    const WallCosts costs{grid, cells};
    const Grid::Node goal = grid(columns - 1, rows - 1);

    const std::clock_t start = std::clock();
    NoRoute route;
    Search search(grid, costs);
    search.predMap(route).run(grid(0, 0), goal);
    fprintf(stderr, "%f\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    printf("%d\n", search.dist(goal));
}
