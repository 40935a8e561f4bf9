src / kernel / kernel.o : src / kernel / kernel.c src / kernel / block.h src / kernel / four.h src / kernel /
    kernel.h src / world / nearby.h src / base / memory.h include / gait / base.h include / gait / world.h include /
    gait / math.h include / gait / base.h src / math / vec.h include / gait / math.h src / kernel / lanes.inc
