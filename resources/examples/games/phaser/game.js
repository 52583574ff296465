class Meadow extends Phaser.Scene {
  preload() {
    this.load.setPath('levels').tilemapTiledJSON('map', 'meadow.tmj');
    this.load.once('filecomplete-tilemapJSON-map', () => {
      for (const { name, image, tilewidth, tileheight, margin, spacing } of this.cache.tilemap.get('map').data.tilesets)
        this.load.spritesheet(name, image, { frameWidth: tilewidth, frameHeight: tileheight, margin, spacing });
    });
  }

  create() {
    const map = this.make.tilemap({ key: 'map' });
    const tilesets = map.tilesets.map(set => map.addTilesetImage(set.name));
    const ground = map.createLayer('ground', tilesets).setCollisionByProperty({ role: 'solid' });
    const sprites = map.objects.flatMap(layer => layer.objects.filter(object => object.gid).map(object =>
      map.createFromObjects(layer.name, { id: object.id })[0].setName(object.type).setDepth(layer.name === 'background' ? -1 : 0)));

    /** @param {string[]} types */
    const spritesOf = (...types) => this.physics.add.staticGroup(sprites.filter(sprite => types.includes(sprite.name)));
    /** @param {string} type */
    const zonesOf = type => this.physics.add.staticGroup(map.filterObjects('objects', object => object.type === type)
      .map(({ x, y, width, height }) => this.add.zone(x + width / 2, y + height / 2, width, height)));
    const player = this.physics.add.existing(sprites.find(sprite => sprite.name === 'player_start'));
    const body = this.body = player.body.setSize(22, 28).setOffset(5, 4).setCollideWorldBounds(true);
    this.ladders = zonesOf('ladder');
    this.keys = this.input.keyboard.createCursorKeys();
    this.physics.add.collider(player, ground);
    this.physics.add.collider(player, zonesOf('platform'), null, (_, zone) => body.prev.y + body.height <= zone.body.top + 1);
    this.physics.add.overlap(player, spritesOf('coin', 'gem'), (_, pickup) => pickup.destroy());
    this.physics.add.overlap(player, spritesOf('slime', 'spikes'), () => this.scene.restart());
    this.physics.add.overlap(player, spritesOf('goal'), () => { document.title = 'Finished'; });
    this.ground = ground;
    document.title = 'Meadow';
  }

  update() {
    const { body, keys } = this;
    const swims = this.ground.getTileAtWorldXY(body.center.x, body.center.y)?.properties.role === 'ladder';
    body.setVelocityX(200 * (Number(keys.right.isDown) - Number(keys.left.isDown)));
    if (keys.space.isDown && (body.blocked.down || swims)) body.setVelocityY(-580);
    else if (keys.up.isDown && this.physics.overlap(body.gameObject, this.ladders)) body.setVelocityY(-200);
  }
}

new Phaser.Game({
  width: 1280, height: 672, backgroundColor: '#bfe6f7', antialias: false, scene: Meadow, audio: { noAudio: true },
  physics: { default: 'arcade', arcade: { gravity: { x: 0, y: 1500 } } },
});
