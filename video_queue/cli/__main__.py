from video_queue.cli import main

main(prog_name="video-queue")
