// Treasure by NetworKit's exact diameter, on one thread. Standard error gets the CPU seconds of the
// algorithm alone, without reading the map or building the graph.
#include <ctime>
#include <vector>

#include <networkit/auxiliary/Log.hpp>
#include <networkit/auxiliary/Parallelism.hpp>
#include <networkit/distance/Diameter.hpp>

#include "../programs/land.h"

int main() {
    Aux::setNumberOfThreads(1);
    Aux::Log::setLogLevel("ERROR");
    const land map = read_land();
    NetworKit::Graph graph;
    std::vector<NetworKit::node> nodes(map.size);
    for (int cell = 0; cell < map.size; cell++) {
        if (!map.cells[cell]) {
            continue;
        }
        nodes[cell] = graph.addNode();
        for (const int earlier : {cell - map.stride, cell - 1}) {
            if (map.cells[earlier]) {
                graph.addEdge(nodes[earlier], nodes[cell]);
            }
        }
    }
    free(map.cells);

    const std::clock_t start = std::clock();
    NetworKit::Diameter diameter(graph, NetworKit::DiameterAlgo::EXACT);
    diameter.run();
    fprintf(stderr, "%f\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    printf("%llu\n", static_cast<unsigned long long>(diameter.getDiameter().first));
}
